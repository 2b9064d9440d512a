"""What gives a long game its shape: scenes, progress tracks, clocks and keyed scenes."""
