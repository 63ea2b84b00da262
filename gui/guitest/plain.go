package guitest

// AsProgram is the environment entry that makes a test binary run as the program, without the probe.
const AsProgram = roleVariable + "=" + plainRole
