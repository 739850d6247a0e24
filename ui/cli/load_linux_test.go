package cli

import (
	"cmp"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"snake/game"
	"snake/game/match"
	"snake/store"
)

// endlessGame is the command for a game that cannot be lost, up to the value of its last flag.
const endlessGame = "play --mode zen --edges wrap --seed 1 --motion "

// arrivals notes when each piece of output comes.
type arrivals struct {
	mu    sync.Mutex
	times []time.Time
}

func (a *arrivals) Write(p []byte) (int, error) {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.times = append(a.times, time.Now())
	return len(p), nil
}

func (a *arrivals) take() (times []time.Time) {
	a.mu.Lock()
	defer a.mu.Unlock()
	times, a.times = a.times, nil
	return times
}

// delays returns how much later than an interval after the one before each picture has come.
// That is the error of the pace as a player meets it.
func (l load) delays(times []time.Time, interval time.Duration) (all []time.Duration) {
	const betweenRounds = match.CountdownStep / 2 // Only a room rests.
	for i := 1; i < len(times); i++ {
		if gap := times[i].Sub(times[i-1]); l.rooms == 0 || gap < betweenRounds {
			all = append(all, max(0, gap-interval))
		}
	}
	return all
}

// percentile99 returns milliseconds.
func percentile99(all []time.Duration) float64 {
	slices.Sort(all)
	return float64(all[len(all)*99/100]) / float64(time.Millisecond)
}

// usage returns a process's CPU seconds and its private memory in MiB.
func usage(pid int) (seconds, memory float64) {
	stat, _ := os.ReadFile(fmt.Sprintf("/proc/%d/stat", pid))
	for _, field := range strings.Fields(string(stat))[13:15] {
		ticks, _ := strconv.ParseFloat(field, 64)
		seconds += ticks / 100
	}
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
	_, rest, _ := strings.Cut(string(status), "RssAnon:")
	_, _ = fmt.Sscan(rest, &memory)
	return seconds, memory / 1024
}

// load is who visits a server. The pace is measured on those who play in steps.
type load struct {
	steps, gliding int // These guests play alone, with that motion.
	rooms          int // Each room has six guests.
	watchers       int // These guests watch the autopilot at its highest pace.
	players        int // The data file holds so many players before anybody comes.
}

// BenchmarkServer measures what guests who play cost, and how late their moves come. Run it with -benchtime 1x.
// The generator shares the machine with the server.
func BenchmarkServer(b *testing.B) {
	for _, l := range []load{
		{steps: 20}, {steps: 200}, {steps: 200, players: 800}, {steps: 200, watchers: 1},
		{steps: 10, gliding: 50}, {rooms: 10}, {steps: 20, gliding: 180},
	} {
		b.Run(strings.Trim(fmt.Sprintf("%+v", l), "{}"), l.run)
	}
}

func (l load) run(b *testing.B) {
	const period = 10 * time.Second
	path := filepath.Join(b.TempDir(), "snake.db")
	file := store.New(path, patience)
	for i := range l.players {
		_, err := file.AddGuest(fmt.Sprint("player", i))
		must(b, cmp.Or(err, file.Flush()))
	}
	s, process := serveApart(b, path, "--max-guests", "500")
	var guests atomic.Int64
	come := func(command, ready, keys string) (*client, *arrivals) {
		name := fmt.Sprint("guest", guests.Add(1))
		c, pictures := s.connect(name, name), new(arrivals)
		b.Cleanup(func() { c.link.Close() })
		c.session.Stdout = io.MultiWriter(pictures, &c.out)
		return c.start(80, 24, command).sees(ready).press(keys), pictures
	}
	crowd := func(count int, motion string) []*arrivals {
		var coming errgroup.Group
		coming.SetLimit(20)
		all := make([]*arrivals, count)
		for i := range all {
			coming.Go(func() error {
				_, all[i] = come(endlessGame+motion, "Score", "d")
				return nil
			})
		}
		must(b, coming.Wait())
		return all
	}
	opened := time.Now()
	measured, gliding := crowd(l.steps, "steps"), crowd(l.gliding, "smooth")
	b.ReportMetric(time.Since(opened).Seconds(), "s-to-come-in")
	for room := range l.rooms {
		var members []*client
		for seat := range game.MaxSnakes {
			motion := []string{"steps", "smooth"}[min(seat, 1)]
			c, pictures := come(fmt.Sprint("room r", room, " --edges wrap --board 26x20 --seed 1 --motion ", motion), "Room", "")
			if members = append(members, c); seat == 0 {
				measured = append(measured, pictures)
			}
		}
		for _, c := range members {
			c.press("\r")
		}
	}
	for range l.watchers {
		c, _ := come("--motion steps", firstPage, "q\x1b[B\rv+++++++")
		go func() {
			for range time.Tick(time.Second) {
				c.press("\r+++++++") // It starts again when the board is full.
			}
		}()
	}
	typist, echoes := come("play --mode step --edges wrap --twist magnet --seed 1", "Score", "")
	time.Sleep(4 * time.Second)

	for _, pictures := range slices.Concat(measured, gliding) {
		pictures.take()
	}
	before, _ := usage(process.Pid)
	var answers, late []time.Duration
	for start := time.Now(); time.Since(start) < period; {
		echoes.take()
		pressed := time.Now()
		typist.press("d")
		time.Sleep(60 * time.Millisecond)
		answers = append(answers, append(echoes.take(), time.Now())[0].Sub(pressed))
	}
	after, memory := usage(process.Pid)
	for _, pictures := range measured {
		late = append(late, l.delays(pictures.take(), game.Interval(game.DefaultConfig().Speed))...)
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(100*(after-before)/period.Seconds()/float64(guests.Load()), "%core/guest")
	b.ReportMetric(memory/float64(guests.Load()), "MiB/guest")
	b.ReportMetric(percentile99(late), "ms-late-p99")
	b.ReportMetric(percentile99(answers), "ms-key-p99")
	frames := 0
	for _, pictures := range gliding {
		frames += len(pictures.take())
	}
	b.ReportMetric(float64(frames)/period.Seconds()/float64(max(1, l.gliding)), "glide-frames/s")
}
