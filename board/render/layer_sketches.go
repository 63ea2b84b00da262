package render

// sketchLayer draws what the fog covers.
func sketchLayer(*layout) {}

// secretSketchLayer draws what lies over the fog.
func secretSketchLayer(*layout) {}
