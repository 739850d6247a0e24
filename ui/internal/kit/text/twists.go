package text

import "snake/game"

// Twists describes each twist.
var Twists = map[game.Twist]Topic{
	game.TwistPortal:   Modes[game.Portal],
	game.TwistWalls:    Modes[game.Walls],
	game.TwistFlip:     {Message{"Flip", "掉头"}, Message{"After each food, your tail becomes your head.", "每吃一个食物，蛇尾就变成蛇头。"}},
	game.TwistHoles:    {Message{"Holes", "孔洞"}, Message{"Your body has gaps, and you can pass through them.", "蛇身上有空隙，可以从中穿过。"}},
	game.TwistTrail:    {Message{"Trail", "拖尾"}, Message{"Your tail stays put, so every move makes you longer.", "蛇尾不动，每走一步都会变长。"}},
	game.TwistDrift:    {Message{"Drift", "漂移"}, Message{"Food wanders off and bounces around. Catch it.", "食物会斜着移动、四处反弹，追上它。"}},
	game.TwistMagnet:   {Message{"Magnet", "磁铁"}, Message{"Get close, and the food comes to you.", "靠近食物，它就会被吸过来。"}},
	game.TwistKeys:     {Message{"Keys", "钥匙"}, Message{"Food is locked: fetch the key first, and do not hit the lock.", "食物上了锁：先去拿钥匙，别撞到锁。"}},
	game.TwistCrates:   {Message{"Crates", "推箱子"}, Message{"Push the crate onto the mark, and it turns into food.", "把箱子推到标记上，它就变成食物。"}},
	game.TwistShield:   {Message{"Shield", "护盾"}, Message{"Food has shields. Bite it from an open side, or you crash.", "食物带有护盾，要从没有护盾的一侧吃，否则会撞上。"}},
	game.TwistPoison:   {Message{"Poison", "毒药"}, Message{"Poison lies near food. It costs points, and you cannot steer for a moment.", "食物旁有毒药，吃到会扣分，还会暂时无法转向。"}},
	game.TwistMines:    {Message{"Mines", "地雷"}, Message{"Eating lays mines. Going near one lights its fuse: get away before it blows.", "吃食物会留下地雷。靠近就会点燃，要在爆炸前离开。"}},
	game.TwistStatue:   {Message{"Statue", "石像"}, Message{"Each time you eat, you leave your shape behind in stone for a while.", "每次进食都会留下蛇形的石像，过一阵才碎掉。"}},
	game.TwistBalls:    {Message{"Balls", "滚球"}, Message{"Eating sets balls rolling to and fro. Keep your head out of their way.", "吃食物会放出来回滚动的球，别让蛇头碰到。"}},
	game.TwistFog:      {Message{"Fog", "迷雾"}, Message{"You see only what is near your head, and the food.", "只能看到蛇头附近和食物。"}},
	game.TwistPowerups: {Message{"Power-ups", "道具"}, Message{"Pick up powers: slow down, shrink, pass through yourself, or score double.", "拾取道具：减速、变短、穿过蛇身或双倍得分。"}},
}

// HintTwists is the hint for the keys that page through the twists that the pause screen explains.
var HintTwists = Message{"twists", "变体"}
