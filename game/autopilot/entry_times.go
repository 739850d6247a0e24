package autopilot

// entryTimes holds, for each cell, the first move from now that may enter it.
// A search can then pass through cells that a tail will have left.
type entryTimes []int32
