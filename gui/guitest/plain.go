package guitest

// AsProgram, in its environment, makes a test binary run as the program, without the probe.
const AsProgram = roleVariable + "=" + plainRole
