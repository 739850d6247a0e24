package bot

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/netip"
	"net/url"
	"sync/atomic"
	"time"
)

const (
	// maxReply is how many bytes of an answer are read.
	maxReply     = 1 << 16
	maxRedirects = 10
)

var client = &http.Client{
	Transport:     &http.Transport{Proxy: http.ProxyFromEnvironment, MaxResponseHeaderBytes: maxReply},
	CheckRedirect: followOnSameHost,
}

// followOnSameHost follows a redirect only if it keeps the host and port that the user named.
func followOnSameHost(next *http.Request, via []*http.Request) error {
	if next.URL.Host != via[0].URL.Host || len(via) >= maxRedirects {
		return http.ErrUseLastResponse
	}
	return nil
}

// server is the state of one host and port, which may serve several Battlesnakes in several games.
type server struct {
	// queue lets one request through at a time. It is nil if only one game is played.
	queue semaphore
	// mayBeBusy is set when a request was given up, since the server may still be working on it.
	mayBeBusy atomic.Bool
	// hangs is set when the server has let startTime pass without an answer, until it answers a move in time.
	hangs atomic.Bool
}

// serverKey returns the same string for addresses that are known to lead to the same server.
func serverKey(address *url.URL) string {
	if ip, _ := netip.ParseAddr(address.Hostname()); ip.IsLoopback() || ip.IsUnspecified() {
		return "localhost:" + address.Port()
	}
	return address.Hostname() + ":" + address.Port()
}

// endpoint makes the four requests of the API to one Battlesnake.
type endpoint struct {
	address *url.URL
	server  *server
	cores   semaphore
	timeout time.Duration
}

// greet asks for the Battlesnake's details, at its address exactly as it was given.
func (e endpoint) greet(ctx context.Context) (details, error) {
	e.waitForServer(ctx)
	defer e.server.queue.release()
	reply, err := e.sendPatiently(ctx, http.MethodGet, e.address, nil)
	if errors.Is(err, errLate) {
		err = errors.New("no answer")
	}
	if err != nil {
		return details{}, fmt.Errorf("%w: %w", ErrCannotReach, err)
	}
	var about details
	_ = json.Unmarshal(reply, &about) // Only the version matters, and an odd name or author does not keep it from being read.
	if about.APIVersion != "1" {
		return details{}, fmt.Errorf("%w: it is no Battlesnake of API version 1, and answered %.40q", ErrCannotReach, reply)
	}
	return about, nil
}

// start announces a game. The API ignores the answer, and if the server is gone, the first move will say so.
func (e endpoint) start(ctx context.Context, body []byte) {
	e.waitForServer(ctx)
	defer e.server.queue.release()
	_, _ = e.sendPatiently(ctx, http.MethodPost, e.address.JoinPath("start"), body)
}

// move asks for a move. The clock starts only when the request goes out, so waiting in our queues costs no time.
func (e endpoint) move(ctx context.Context, body []byte) (reply []byte, took time.Duration, err error) {
	e.waitForServer(ctx)
	defer e.server.queue.release()
	e.cores.acquire()
	defer e.cores.release()

	began := time.Now()
	reply, err = e.send(ctx, http.MethodPost, e.address.JoinPath("move"), body, e.timeout)
	if err == nil {
		e.server.hangs.Store(false)
	}
	return reply, time.Since(began), err
}

// end announces the end of a game. The API ignores the answer.
func (e endpoint) end(ctx context.Context, body []byte) {
	e.waitForServer(ctx)
	defer e.server.queue.release()
	_, _ = e.send(ctx, http.MethodPost, e.address.JoinPath("end"), body, e.timeout)
}

// waitForServer acquires the server's queue, which the caller must release.
//
// A server that handles one request at a time goes on with a request that was given up, and the next one, perhaps of
// another game, would pay for that. So it is first asked for its details, which it answers as soon as it is free.
func (e endpoint) waitForServer(ctx context.Context) {
	e.server.queue.acquire()
	if e.server.queue != nil && e.server.mayBeBusy.Swap(false) {
		_, _ = e.sendPatiently(ctx, http.MethodGet, e.address, nil)
	}
}

// sendPatiently sends a request that may take as long as a start does.
func (e endpoint) sendPatiently(ctx context.Context, method string, address *url.URL, body []byte) ([]byte, error) {
	patience := startTime
	if e.server.hangs.Load() {
		patience = shortStartTime
	}
	reply, err := e.send(ctx, method, address, body, patience)
	if errors.Is(err, errLate) {
		e.server.hangs.Store(true)
	}
	return reply, err
}

// send makes one request, and returns the body of an answer with status 200.
func (e endpoint) send(ctx context.Context, method string, address *url.URL, body []byte, timeout time.Duration) ([]byte, error) {
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, method, address.String(), bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	request.Header.Set("Content-Type", "application/json")
	// This header is not sent. It allows net/http to try again if the server has just closed an idle connection.
	request.Header["Idempotency-Key"] = nil

	var reply []byte
	response, err := client.Do(request)
	if err == nil {
		defer response.Body.Close()
		reply, err = io.ReadAll(io.LimitReader(response.Body, maxReply))
	}
	switch {
	case errors.Is(err, context.DeadlineExceeded):
		e.server.mayBeBusy.Store(true)
		return nil, errLate
	case err != nil:
		return nil, withoutLocalDetails(err)
	case response.StatusCode != http.StatusOK:
		return nil, fmt.Errorf("it answered %d %s", response.StatusCode, http.StatusText(response.StatusCode))
	}
	return reply, nil
}

// withoutLocalDetails shortens a network error to its cause, such as "connection refused". The rest repeats the URL,
// and names a local port that differs from run to run.
func withoutLocalDetails(err error) error {
	for errors.Unwrap(err) != nil {
		err = errors.Unwrap(err)
	}
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		return errors.New("the connection was closed without an answer")
	}
	return err
}
