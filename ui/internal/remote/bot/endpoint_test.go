package bot

import (
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"snake/game"
	"snake/ui/internal/remote/bot/bottest"
)

func TestTheAddressIsUsedAsGivenAndRedirectsStayOnItsHost(t *testing.T) {
	var askedElsewhere atomic.Bool
	elsewhere := bottest.Serve(t, http.HandlerFunc(func(http.ResponseWriter, *http.Request) { askedElsewhere.Store(true) }))
	gone := httptest.NewServer(nil)
	gone.Close()
	mux := http.NewServeMux()
	mux.Handle("GET /alpha", bottest.Answering(bottest.Details))
	mux.Handle("POST /alpha/move", bottest.Answering(`{"move":"left"}`))
	mux.Handle("GET /moved", http.RedirectHandler("/alpha", http.StatusMovedPermanently))
	mux.Handle("POST /moved/move", http.RedirectHandler("/alpha/move", http.StatusTemporaryRedirect))
	mux.Handle("GET /away", http.RedirectHandler(elsewhere, http.StatusFound))
	mux.Handle("GET /loop", http.RedirectHandler("/loop", http.StatusFound))
	mux.Handle("GET /page", bottest.Answering("<html>"))
	host := bottest.Serve(t, mux)

	for url, plays := range map[string]bool{
		host + "/alpha": true, host + "/moved": true, host + "/away": false, host + "/loop": false, host + "/page": false, gone.URL: false,
	} {
		m := start(t, &Roster{Timeout: patient}, configFor(game.BattlesnakeRules, 1), url)
		if m.Step(); plays && heading(m) != game.Left || errors.Is(m.Err, ErrCannotReach) == plays {
			t.Errorf("%s: the snake heads %v, and the error is %v", url, heading(m), m.Err)
		}
	}
	if askedElsewhere.Load() {
		t.Error("a redirect to another host was followed")
	}
}

// neverOverlapping returns a handler that fails the test if it is asked for two moves at once.
func neverOverlapping(t *testing.T) http.HandlerFunc {
	var inside atomic.Int32
	return func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path != "/move" {
			return
		}
		if inside.Add(1) > 1 {
			t.Error("two requests overlap")
		}
		time.Sleep(2 * time.Millisecond) // This gives another request the time to overlap.
		inside.Add(-1)
		fmt.Fprint(w, circling[bottest.ReadRequest(r).Turn%4])
	}
}

func TestNoMoreBotsThinkAtOnceThanThereAreCores(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	handler := neverOverlapping(t)
	first, second := bottest.Battlesnake(t, handler), bottest.Battlesnake(t, handler)
	play(start(t, &Roster{Timeout: patient, Parallel: true}, configFor(game.BattlesnakeRules, 2), first, second), 8)
}

func TestParallelGamesSendAServerOneRequestAtATime(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(4))
	url := bottest.Battlesnake(t, neverOverlapping(t))
	roster := &Roster{Timeout: patient, Parallel: true}
	var games sync.WaitGroup
	for range 3 {
		m := start(t, roster, configFor(game.BattlesnakeRules, 2), url, url)
		games.Go(func() { play(m, 8) })
	}
	games.Wait()
}

func TestNoClockRunsWhileAServerWorksOnAnAbandonedRequest(t *testing.T) {
	var paths []string
	var oneAtATime sync.Mutex
	url := bottest.Serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		oneAtATime.Lock()
		defer oneAtATime.Unlock()
		if bottest.ReadRequest(r).Turn == 1 {
			<-r.Context().Done()
			return
		}
		paths = append(paths, r.URL.Path)
		fmt.Fprint(w, `{"apiversion":"1","move":"left"}`)
	}))
	m := start(t, &Roster{Timeout: patient, Parallel: true}, configFor(game.BattlesnakeRules, 1), url)
	for _, timeout := range []time.Duration{patient, time.Millisecond, patient} {
		setTimeout(m, timeout)
		m.Step()
	}
	oneAtATime.Lock()
	defer oneAtATime.Unlock()
	if want := []string{"/", "/start", "/move", "/", "/move"}; !slices.Equal(paths, want) {
		t.Errorf("the server got %v, want %v", paths, want)
	}
}

func TestAConnectionIsKeptAndReplacedWhenTheServerDropsIt(t *testing.T) {
	var mu sync.Mutex
	ports := map[string]bool{}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		mu.Lock()
		defer mu.Unlock()
		ports[r.RemoteAddr] = true
		w.WriteHeader(http.StatusEarlyHints)
		fmt.Fprintf(w, `{"apiversion":1,"move":%q}`, []string{"up", "right", "down", "left"}[bottest.ReadRequest(r).Turn%4])
	}))
	defer server.Close()
	m := start(t, &Roster{Timeout: patient}, configFor(game.BattlesnakeRules, 1), server.URL)
	m.Step()
	m.Step()
	server.CloseClientConnections()
	m.Step()
	mu.Lock()
	defer mu.Unlock()
	if timing := SeatsOf(m)[0].Timing(); heading(m) != game.Down || timing.Failed > 0 || len(ports) != 2 {
		t.Errorf("the snake heads %v, with %+v, over %d connections", heading(m), timing, len(ports))
	}
}
