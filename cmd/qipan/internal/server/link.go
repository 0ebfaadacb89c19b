package server

import (
	"cmp"
	"context"
	"encoding/base64"
	"net"
	"net/netip"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/skip2/go-qrcode"
)

// link returns the page of a match, for a client that asked a host. What follows the # reaches no server and no log.
func (s *Server) link(host, id string) string {
	if s.config.PublicURL != "" {
		return strings.TrimRight(s.config.PublicURL, "/") + "/#match=" + id
	}
	if onlyHere((&url.URL{Host: host}).Hostname()) {
		host = cmp.Or(s.config.NetworkHost, host)
	}
	return "http://" + host + "/#match=" + id
}

// onlyHere reports a host name that would lead another device to itself.
func onlyHere(name string) bool {
	address, err := netip.ParseAddr(name)
	return strings.EqualFold(name, "localhost") || err == nil && (address.IsLoopback() || address.IsUnspecified())
}

// Hosts returns the host and port at which this machine reaches a listener, and the one at which other devices do.
// The second is empty for a listener on loopback.
func Hosts(listening netip.AddrPort) (local, network string) {
	address := listening.Addr().Unmap()
	withPort := func(a netip.Addr) string { return net.JoinHostPort(a.String(), strconv.Itoa(int(listening.Port()))) }
	switch {
	case address.IsLoopback():
		return withPort(address), ""
	case !address.IsUnspecified():
		return withPort(address), withPort(address)
	}
	if best, ok := likeliest(ownAddresses()); ok {
		network = withPort(best)
	}
	return withPort(netip.AddrFrom4([4]byte{127, 0, 0, 1})), network
}

// An ownAddress is one of this machine's, and the name of its interface.
type ownAddress struct {
	netip.Addr
	device string
}

func ownAddresses() (own []ownAddress) {
	devices, _ := net.Interfaces() // Without them links lead to the host that was asked.
	for _, device := range devices {
		addresses, _ := device.Addrs()
		for _, address := range addresses {
			if prefix, err := netip.ParsePrefix(address.String()); err == nil && device.Flags&net.FlagRunning != 0 {
				own = append(own, ownAddress{prefix.Addr(), device.Name})
			}
		}
	}
	return own
}

// likeliest picks the address that a phone on the same network is most likely to reach:
// not that of a container's bridge or a tunnel, and at best a home router's.
func likeliest(own []ownAddress) (netip.Addr, bool) {
	own = slices.DeleteFunc(own, func(a ownAddress) bool { return !a.IsGlobalUnicast() })
	if len(own) == 0 {
		return netip.Addr{}, false
	}
	doubt := func(a ownAddress) (points int) {
		virtual := slices.ContainsFunc([]string{"docker", "br-", "bridge", "veth", "vEthernet", "virbr", "vmnet", "VMware", "vbox", "tun", "utun", "wg"},
			func(prefix string) bool { return strings.HasPrefix(a.device, prefix) })
		for _, doubtful := range []bool{virtual, a.Is6(), !a.IsPrivate(), !strings.HasPrefix(a.String(), "192.168.")} {
			if points *= 2; doubtful {
				points++
			}
		}
		return points
	}
	return slices.MinFunc(own, func(a, b ownAddress) int { return doubt(a) - doubt(b) }).Addr, true
}

type qrRequest struct {
	Text string `json:"text" minLength:"1" maxLength:"1500"`
}

type qrImage struct {
	Image string `json:"image" doc:"A PNG, as a data URL."`
}

func (s *Server) qr(_ context.Context, in *struct{ Body qrRequest }) (*reply[qrImage], error) {
	const pixelsPerModule = 8
	png, err := qrcode.Encode(in.Body.Text, qrcode.Medium, -pixelsPerModule)
	return answer(qrImage{"data:image/png;base64," + base64.StdEncoding.EncodeToString(png)}, err)
}
