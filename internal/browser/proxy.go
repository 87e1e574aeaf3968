package browser

import (
	"errors"
	"io"
	"net"
	"net/http"
	"net/http/httputil"
	"net/netip"
	"slices"
	"strings"
	"syscall"
	"time"
)

// confine returns the options of a context in which all but the app's own traffic goes through the proxy.
func (b *Browser) confine(g guard) (args, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.proxy == nil {
		p, err := startProxy(isPublic)
		if err != nil {
			return nil, err
		}
		b.proxy = p
	}
	direct := []string{"<-loopback>"} // Chromium would otherwise go straight to any loopback address
	for _, entry := range slices.Concat(g.home, g.origins, g.writes) {
		u := parseEntry(entry)
		if port(u) != "" {
			u.Host = net.JoinHostPort(u.Hostname(), port(u))
		}
		direct = append(direct, u.Host)
	}
	return args{"proxyServer": "http://" + b.proxy.address, "proxyBypassList": strings.Join(direct, ";")}, nil
}

// proxy is a preview's only way out. It judges the address that it is about to connect to, so a name that resolves to
// this machine or its network gets no further than the address would.
type proxy struct {
	address   string
	server    *http.Server
	dialer    *net.Dialer
	transport *http.Transport
}

func startProxy(allowed func(netip.AddrPort) bool) (*proxy, error) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return nil, err
	}
	p := &proxy{address: listener.Addr().String()}
	p.dialer = &net.Dialer{Timeout: 4 * time.Second, Control: func(_, address string, _ syscall.RawConn) error {
		if to, err := netip.ParseAddrPort(address); err != nil || !allowed(to) {
			return errors.New("a preview may reach only public addresses")
		}
		return nil
	}}
	p.transport = &http.Transport{DialContext: p.dialer.DialContext, IdleConnTimeout: time.Minute}
	p.server = &http.Server{Handler: p, ReadHeaderTimeout: time.Minute}
	go func() { _ = p.server.Serve(listener) }()
	return p, nil
}

func (p *proxy) close() error {
	p.transport.CloseIdleConnections()
	return p.server.Close()
}

func (p *proxy) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if r.Method != http.MethodConnect {
		forward := httputil.ReverseProxy{Transport: p.transport, Rewrite: func(*httputil.ProxyRequest) {},
			// The page should meet a network failure, not an answer that seems to be the server's.
			ErrorHandler: func(http.ResponseWriter, *http.Request, error) { panic(http.ErrAbortHandler) }}
		forward.ServeHTTP(w, r)
		return
	}
	far, err := p.dialer.DialContext(r.Context(), "tcp", r.Host)
	if err != nil {
		http.Error(w, err.Error(), http.StatusBadGateway)
		return
	}
	defer far.Close()
	near, buffered, err := http.NewResponseController(w).Hijack()
	if err != nil {
		return
	}
	defer near.Close()
	_, _ = io.WriteString(near, "HTTP/1.1 200 OK\r\n\r\n")
	go func() {
		_, _ = io.Copy(far, buffered)
		far.Close()
	}()
	_, _ = io.Copy(near, far)
}

// reserved are the ranges that netip counts as global, although they lead to this network or a provider's.
var reserved = []netip.Prefix{
	netip.MustParsePrefix("0.0.0.0/8"), netip.MustParsePrefix("100.64.0.0/10"), netip.MustParsePrefix("192.0.0.0/24"),
	netip.MustParsePrefix("64:ff9b:1::/48"), netip.MustParsePrefix("fec0::/10"),
}

func isPublic(to netip.AddrPort) bool {
	address := to.Addr().Unmap().WithZone("")
	if !address.IsGlobalUnicast() || address.IsPrivate() ||
		slices.ContainsFunc(reserved, func(p netip.Prefix) bool { return p.Contains(address) }) {
		return false
	}
	own, err := net.InterfaceAddrs()
	return err == nil && !slices.ContainsFunc(own, func(a net.Addr) bool {
		network, ok := a.(*net.IPNet)
		return ok && network.Contains(address.AsSlice())
	})
}
