package bot

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"io"
	"net"
	"net/http"
	"sync"
)

// maxResponse limits a whole response, with its headers.
const maxResponse = 4 * maxReply

// directTransport is an [http.RoundTripper] that writes a request and reads its response on the caller's goroutine.
//
// The standard transport passes each request through two more goroutines, and against a fast Battlesnake on the same
// machine, waking them is a large part of a game's cost. TLS and proxies are still left to the standard transport.
type directTransport struct {
	standard http.Transport

	mu sync.Mutex
	// idle holds the open connections that no request is using, by host.
	idle map[string][]*connection
}

// connection is a TCP connection with its buffers.
type connection struct {
	net.Conn
	// limit is what reader reads from. It is renewed for each response.
	limit  io.LimitedReader
	reader *bufio.Reader
	writer *bufio.Writer
}

// RoundTrip implements [http.RoundTripper]. The response holds at most maxReply bytes of its body.
func (t *directTransport) RoundTrip(request *http.Request) (*http.Response, error) {
	if proxy, err := t.standard.Proxy(request); err != nil || proxy != nil || request.URL.Scheme != "http" {
		return t.standard.RoundTrip(request)
	}
	if c := t.takeIdle(request.URL.Host); c != nil {
		response, err := t.exchange(c, request)
		if err == nil {
			return response, nil
		}
		if heardSomething := c.limit.N < maxResponse; heardSomething || request.Context().Err() != nil {
			return nil, err
		}
		// The server may have closed the connection while it was idle, so the request is sent again on a new one.
		if request.GetBody != nil {
			request = request.Clone(request.Context())
			request.Body, _ = request.GetBody() // The body is in memory.
		}
	}
	address := net.JoinHostPort(request.URL.Hostname(), cmp.Or(request.URL.Port(), "80"))
	conn, err := new(net.Dialer).DialContext(request.Context(), "tcp", address)
	if err != nil {
		return nil, cmp.Or(request.Context().Err(), err)
	}
	c := &connection{Conn: conn, writer: bufio.NewWriter(conn)}
	c.reader = bufio.NewReader(&c.limit)
	return t.exchange(c, request)
}

// exchange makes a request on a connection, and then keeps the connection for the next request or closes it.
func (t *directTransport) exchange(c *connection, request *http.Request) (*http.Response, error) {
	keepOpen := context.AfterFunc(request.Context(), func() { c.Close() })
	response, err := c.roundTrip(request)
	if keepOpen() && err == nil && !response.Close && c.reader.Buffered() == 0 {
		t.putIdle(request.URL.Host, c)
		return response, nil
	}
	c.Close()
	if err != nil {
		return nil, cmp.Or(request.Context().Err(), err)
	}
	return response, nil
}

func (c *connection) roundTrip(request *http.Request) (*http.Response, error) {
	c.limit = io.LimitedReader{R: c.Conn, N: maxResponse}
	if err := cmp.Or(request.Write(c.writer), c.writer.Flush()); err != nil {
		return nil, err
	}
	response, err := http.ReadResponse(c.reader, request)
	for err == nil && response.StatusCode < http.StatusOK { // An interim response, such as 100 Continue, has no body.
		response, err = http.ReadResponse(c.reader, request)
	}
	if err != nil {
		return nil, err
	}
	body, err := io.ReadAll(io.LimitReader(response.Body, maxReply))
	response.Body = io.NopCloser(bytes.NewReader(body))
	response.Close = response.Close || len(body) == maxReply // The rest of the body is still on its way.
	return response, err
}

func (t *directTransport) takeIdle(host string) *connection {
	t.mu.Lock()
	defer t.mu.Unlock()
	idle := t.idle[host]
	if len(idle) == 0 {
		return nil
	}
	t.idle[host] = idle[:len(idle)-1]
	return idle[len(idle)-1]
}

func (t *directTransport) putIdle(host string, c *connection) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.idle == nil {
		t.idle = map[string][]*connection{}
	}
	t.idle[host] = append(t.idle[host], c)
}
