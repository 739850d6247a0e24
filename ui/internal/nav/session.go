package nav

// Live is a screen on which a game can move on without the player. While IsLive reports true, the network connection of
// a guest (a player over SSH) is probed often, and the screen gets a link.SilentMsg well within two seconds of a
// silence and a link.AliveMsg after it. Other screens get those messages too, but up to 11 seconds late.
type Live interface{ IsLive() bool }

// Unattended is a screen that runs without key presses, such as the big screen. A guest has no idle limit while one is in front.
type Unattended interface{ RunsUnattended() }
