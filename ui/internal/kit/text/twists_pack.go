package text

// TwistsPack holds the name and the lesson of each level of the twists pack, under the name in its file.
var TwistsPack = byEnglishName(
	Topic{Message{"Looking Glass", "镜中世界"}, Message{"Go into a warp, and you come out of the one with the same letter.", "钻进传送点，就会从字母相同的另一个出来。"}},
	Topic{Message{"Hourglass", "沙漏"}, Message{"Food comes in pairs. Eat one, and you come out where the other was.", "食物成对出现。吃掉一个，就会从另一个的位置出来。"}},
	Topic{Message{"Lodestone", "磁石"}, Message{"Get close, and the food comes to you. Draw it out of the horseshoe.", "靠近食物，它就会被吸过来。把它从马蹄铁里吸出来。"}},
	Topic{Message{"Conveyor", "传送带"}, Message{"These warps go one way: from a capital to its small letter.", "这些传送点是单向的：从大写字母进，从小写字母出。"}},
	Topic{Message{"Pinball", "弹珠台"}, Message{"The food bounces off the bumpers. Head for where it will be.", "食物会在柱子间弹来弹去。要朝它将到的地方走。"}},
	Topic{Message{"Keyhole", "锁孔"}, Message{"The food is locked. Fetch the key first, and do not hit the lock.", "食物上了锁。先去拿钥匙，别撞到锁。"}},
	Topic{Message{"Figure Eight", "八字环"}, Message{"Your body has gaps. Where the track crosses, slip through one.", "蛇身上有空隙。在赛道交叉的地方，从空隙穿过去。"}},
	Topic{Message{"Blind Alleys", "死胡同"}, Message{"After each food, your tail becomes your head. That gets you out of an alley.", "每吃一个食物，蛇尾就变成蛇头，正好退出死胡同。"}},
	Topic{Message{"Building Site", "建筑工地"}, Message{"Every second food leaves a new wall. Keep an eye on your way back.", "每吃两个食物就多出一块墙。留意回去的路。"}},
	Topic{Message{"Coat of Arms", "盾徽"}, Message{"Food has a shield on some sides. Bite it from an open one.", "食物有几面带着护盾，要从没有护盾的一侧吃。"}},
	Topic{Message{"Island Hopping", "跳岛"}, Message{"A ?? warp drops you anywhere, with room ahead. Wrong island? Jump again.", "“??”传送点会把你送到任意地方，前方总有空位。岛不对就再跳一次。"}},
	Topic{Message{"Toadstools", "毒蘑菇"}, Message{"Poison lies near each food. It costs points, and you cannot steer for 3 moves.", "每个食物旁都有毒药。吃到会扣分，还有 3 步不能转向。"}},
	Topic{Message{"Pit Stop", "维修站"}, Message{"Powers turn up on the track: half pace, a shorter tail, passing through, double points.", "赛道上会出现道具：减速、变短、穿过蛇身、双倍得分。"}},
	Topic{Message{"Warehouse", "仓库"}, Message{"Push the crate onto the mark, and it turns into food.", "把箱子推到标记上，它就变成食物。"}},
	Topic{Message{"Trenches", "战壕"}, Message{"Eating lays mines. Pass close and one lights: be gone before it counts down.", "吃食物会留下地雷。靠近就会点燃，要在倒数结束前离开。"}},
	Topic{Message{"Wet Ink", "墨迹未干"}, Message{"Your tail stays put. Take short ways, and do not wall yourself in.", "蛇尾不会动。尽量走近路，别把自己围住。"}},
	Topic{Message{"Sculpture Park", "雕塑公园"}, Message{"Each time you eat, you leave your shape behind in stone for a while.", "每次进食都会留下蛇形的石像，过一阵才碎掉。"}},
	Topic{Message{"Billiards", "台球"}, Message{"Every third food sets a ball rolling. The pockets are warps.", "每吃三个食物就多一个滚动的球。球袋是传送点。"}},
	Topic{Message{"Lighthouse", "灯塔"}, Message{"In the fog you see only what is near, and the food. Mind the rocks.", "雾里只能看到身边和食物。小心礁石。"}},
	Topic{Message{"Bank Job", "金库"}, Message{"One warp leads into the vault, and another out. The key may be on either side.", "一个传送点通进金库，另一个通向外面。钥匙可能在任何一边。"}},
	Topic{Message{"Fireflies", "萤火虫"}, Message{"The lights drift through the fog. Come near, and they fly to you.", "光点在雾里飘动。靠近它们，它们就会飞过来。"}},
	Topic{Message{"Loading Dock", "装卸码头"}, Message{"Unlock the crate, then push it home. A warp is the way to the other dock.", "先开锁，再把箱子推到位。去另一个码头要走传送点。"}},
	Topic{Message{"Funhouse", "哈哈镜屋"}, Message{"You jump to the twin food, and then your ends swap. Find your head!", "先跳到另一个食物的位置，然后头尾互换。快找到蛇头！"}},
	Topic{Message{"Grand Finale", "终极大戏"}, Message{"Keys, mines, balls and powers, on a stage with trapdoors. Good luck!", "钥匙、地雷、滚球和道具齐上阵，舞台上还有暗门。祝你好运！"}},
)

// byEnglishName returns the topics in a map, under their English names.
func byEnglishName(topics ...Topic) map[string]Topic {
	keyed := make(map[string]Topic, len(topics))
	for _, topic := range topics {
		keyed[topic.Name[English]] = topic
	}
	return keyed
}
