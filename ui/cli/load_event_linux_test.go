package cli

import (
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/charmbracelet/x/ansi"
	"golang.org/x/sync/errgroup"
	"golang.org/x/sys/unix"

	"snake/game"
	"snake/store"
)

var fullDiskFor = flag.Duration("full-disk", 20*time.Second, "how long the disk is full in BenchmarkServerAtAnEvent")

// BenchmarkServerAtAnEvent measures what strains a server besides play itself. Run it with -benchtime 1x.
func BenchmarkServerAtAnEvent(b *testing.B) {
	b.Run("full-disk", benchmarkFullDisk)
	b.Run("idle", benchmarkIdle)
	b.Run("standings", benchmarkStandings)
	b.Run("backup", benchmarkBackup)
}

// event is a server in a process of its own, and the guests on it whose pace is measured.
type event struct {
	*testServer
	b        *testing.B
	dataPath string
	pid      int
	players  []*client
	pictures []*arrivals // Each of the players has one.
}

func newEvent(b *testing.B, dataPath string) *event {
	b.ReportMetric(0, "ns/op")
	s, process := serveApart(b, dataPath, "--max-guests", "500")
	return &event{testServer: s, b: b, dataPath: dataPath, pid: process.Pid}
}

// allAtOnce runs a guest's arrival for each number below count, and waits for them all.
func (e *event) allAtOnce(count int, arrive func(i int)) {
	var guests errgroup.Group
	for i := range count {
		guests.Go(func() error {
			arrive(i)
			return nil
		})
	}
	must(e, guests.Wait())
}

// startPlaying brings in guests who each play a game that never ends, and waits until the server has settled.
func (e *event) startPlaying(count int) {
	e.players, e.pictures = make([]*client, count), make([]*arrivals, count)
	began := time.Now()
	e.allAtOnce(count, func(i int) {
		name := fmt.Sprint("guest", i)
		c := e.connect(name, name)
		e.Cleanup(func() { c.link.Close() })
		e.players[i], e.pictures[i] = c, new(arrivals)
		c.session.Stdout = io.MultiWriter(e.pictures[i], &c.out)
		c.start(80, 24, endlessGame+"steps").sees("Score").press("d")
	})
	e.b.ReportMetric(time.Since(began).Seconds(), "s-to-come-in")
	time.Sleep(5 * time.Second)
	e.takeDelays()
}

// takeDelays returns how late each move has come since the last call.
func (e *event) takeDelays() (late []time.Duration) {
	for i, pictures := range e.pictures {
		times := pictures.take()
		// A game that has stopped sends nothing, and would otherwise pass for one that is never late.
		if len(times) == 0 || time.Since(times[len(times)-1]) > time.Second {
			shown := e.players[i].out.String()
			e.Errorf("the game of guest %d has stopped, after %q", i, ansi.Strip(shown[max(0, len(shown)-1500):]))
		}
		late = append(late, load{}.delays(times, game.Interval(game.DefaultConfig().Speed))...)
	}
	return late
}

func (e *event) reportDelays() {
	late := e.takeDelays()
	e.b.ReportMetric(percentile99(late), "ms-late-p99")
	e.b.ReportMetric(float64(slices.Max(late))/float64(time.Millisecond), "ms-late-max")
}

// hostCommand runs one of the host's commands in a process of its own, and returns how many seconds it took.
func (e *event) hostCommand(args ...string) float64 {
	began := time.Now()
	if printed, err := exec.Command("snake", append(args, "--data", e.dataPath)...).CombinedOutput(); err != nil {
		e.Fatalf("%v: %v: %s", args, err, printed)
	}
	return time.Since(began).Seconds()
}

// limitFileSize makes every write of the server fail beyond an offset, which with 0 stands for a full disk.
func (e *event) limitFileSize(size uint64) {
	must(e, unix.Prlimit(e.pid, unix.RLIMIT_FSIZE, &unix.Rlimit{Cur: size, Max: unix.RLIM_INFINITY}, nil))
}

// benchmarkFullDisk has 200 guests play on while nothing can be written. Each second a new guest also finishes a game and leaves.
func benchmarkFullDisk(b *testing.B) {
	const playing = 200
	e := newEvent(b, filepath.Join(b.TempDir(), "snake.db"))
	e.startPlaying(playing)

	e.limitFileSize(0)
	began := time.Now()
	before, _ := usage(e.pid)
	var (
		visits     sync.WaitGroup
		finished   atomic.Int64
		peakMemory float64
	)
	for i := range int(fullDiskFor.Seconds()) {
		visits.Go(func() {
			name := fmt.Sprint("passer", i)
			c := e.connect(name, name).start(80, 24, stepGame).sees("Score").press(firstFood + "aaa").sees("Game over")
			finished.Add(1)
			c.link.Close()
		})
		time.Sleep(time.Second)
		_, memory := usage(e.pid)
		peakMemory = max(peakMemory, memory)
	}
	visits.Wait()
	e.reportDelays()
	after, _ := usage(e.pid)
	b.ReportMetric(100*(after-before)/time.Since(began).Seconds(), "%core")
	b.ReportMetric(peakMemory, "MiB-peak")
	leastMoves := int(*fullDiskFor / game.Interval(game.DefaultConfig().Speed))
	if games, _ := countSaved(e.dataPath, leastMoves); games > 0 {
		b.Fatalf("%d games were saved, so the disk was not full", games)
	}

	e.limitFileSize(unix.RLIM_INFINITY)
	freed := time.Now()
	var games, unfinished int
	await(b, func() string {
		return fmt.Sprint(games, " of ", finished.Load(), " games, and ", unfinished, " unfinished ones")
	}, func() bool {
		time.Sleep(200 * time.Millisecond)
		games, unfinished = countSaved(e.dataPath, leastMoves)
		return games == int(finished.Load()) && unfinished == playing
	})
	b.ReportMetric(time.Since(freed).Seconds(), "s-until-all-saved")
}

// countSaved returns how many finished games of guests a data file holds, and how many unfinished ones with at least so many moves.
func countSaved(dataPath string, leastMoves int) (games, unfinished int) {
	_ = store.New(dataPath, patience).Read(func(stored store.Snapshot) { // A file that cannot be read shows in the counts.
		games, unfinished = 0, 0
		for _, guest := range stored.Guests() {
			own := stored.As(guest.ID)
			games += len(own.History())
			if saved := own.Unfinished(); len(saved) > 0 && saved[0].Moves >= leastMoves {
				unfinished++
			}
		}
	})
	return games, unfinished
}

// benchmarkIdle has 100 guests sit in the menu and 100 in the lobby, while one more joins or leaves each second.
func benchmarkIdle(b *testing.B) {
	const idle, seconds = 200, 10
	e := newEvent(b, filepath.Join(b.TempDir(), "snake.db"))
	// A guest who starts in a room has the lobby and the menu behind it, and no first-run page.
	backOut := [...]struct{ keys, shown string }{{"q", "Open a room"}, {"qq", "High scores"}}
	for i, place := range backOut {
		name := fmt.Sprint("sample", i)
		e.visit(name, name, "room r").sees("Room").press(place.keys).sees(place.shown).link.Close()
	}
	e.allAtOnce(idle, func(i int) {
		name := fmt.Sprint("guest", i)
		c := e.connect(name, name).start(80, 24, fmt.Sprint("room r", i%40)).sees("Room").press(backOut[i%2].keys)
		b.Cleanup(func() { c.link.Close() })
	})
	time.Sleep(8 * time.Second)

	before, _ := usage(e.pid)
	began := time.Now()
	for i := range seconds / 2 {
		name := fmt.Sprint("passer", i)
		c := e.connect(name, name).start(80, 24, "")
		time.Sleep(time.Second)
		c.link.Close()
		time.Sleep(time.Second)
	}
	after, memory := usage(e.pid)
	b.ReportMetric(100*(after-before)/time.Since(began).Seconds(), "%core")
	b.ReportMetric(memory, "MiB")
}

// benchmarkStandings asks for the standings of 1,000 players and 100,000 matches, as the host and as a guest, while 50 guests play.
func benchmarkStandings(b *testing.B) {
	const playerCount, matchCount = 1000, 100_000
	dataPath := filepath.Join(b.TempDir(), "snake.db")
	data := store.New(dataPath, patience)
	players := make([]store.PlayerID, playerCount)
	for i := range players {
		players[i] = data.AddPlayer(fmt.Sprint("player", i)).ID
	}
	random := rand.New(rand.NewPCG(1, 1))
	for i := range matchCount {
		result := store.MatchResult{ID: store.NewGameID(), Date: time.Now().Add(-time.Duration(i) * time.Minute)}
		first, stride := random.IntN(playerCount), 1+random.IntN(100)
		for place := range 2 + random.IntN(game.MaxSnakes-1) {
			result.Places = append(result.Places, store.Place{Player: players[(first+place*stride)%playerCount], Rank: place + 1})
		}
		if data.RecordMatch(result); i%5000 == 0 {
			must(b, data.Flush())
		}
	}
	must(b, data.Flush())

	e := newEvent(b, dataPath)
	e.startPlaying(50)
	b.ReportMetric(e.hostCommand("standings", "--json"), "s-for-the-host")
	began := time.Now()
	if printed, status := e.run("curious", "standings --json"); status != exitDone || strings.Count(printed, `"rank"`) < playerCount {
		b.Fatalf("status %d, and %.200q", status, printed)
	}
	b.ReportMetric(time.Since(began).Seconds(), "s-for-a-guest")
	time.Sleep(time.Second)
	e.reportDelays()
}

// benchmarkBackup takes a backup while 200 guests play, and checks that it holds each one's game.
func benchmarkBackup(b *testing.B) {
	const playing = 200
	e := newEvent(b, filepath.Join(b.TempDir(), "snake.db"))
	e.startPlaying(playing)
	folder := b.TempDir()
	b.ReportMetric(e.hostCommand("backup", folder), "s-for-the-backup")
	time.Sleep(time.Second)
	e.reportDelays()
	if _, unfinished := countSaved(filepath.Join(folder, "snake.db"), 1); unfinished != playing {
		b.Errorf("the backup holds %d games", unfinished)
	}
}
