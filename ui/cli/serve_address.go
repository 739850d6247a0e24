package cli

import (
	"fmt"
	"net"
	"slices"
	"strings"
)

// sshLines returns the commands with which guests can reach a listening address, the most likely first. There is at least one.
func sshLines(listening *net.TCPAddr) (lines []string) {
	line := func(ip net.IP) string { return fmt.Sprint("ssh -p ", listening.Port, " ", ip) }
	if !listening.IP.IsUnspecified() {
		return []string{line(listening.IP)}
	}
	for _, address := range ownAddresses() {
		if lines == nil || address.kind() != bridgeInterface {
			lines = append(lines, line(address.ip))
		}
	}
	if lines == nil {
		return []string{line(net.IPv4(127, 0, 0, 1))}
	}
	return lines
}

// networkAddress is an IPv4 address of this computer, and the network interface that has it.
type networkAddress struct {
	ip      net.IP
	network net.Interface
}

// ownAddresses returns the addresses under which other computers may reach this one, the most likely first.
func ownAddresses() []networkAddress {
	var all []networkAddress
	// Errors are ignored, because sshLines falls back on the loopback address if there is no other.
	interfaces, _ := net.Interfaces()
	for _, network := range interfaces {
		addresses, _ := network.Addrs()
		for _, address := range addresses {
			if own, ok := address.(*net.IPNet); ok && own.IP.To4() != nil && own.IP.IsGlobalUnicast() {
				all = append(all, networkAddress{own.IP, network})
			}
		}
	}
	return rankAddresses(all)
}

// rankAddresses drops the interfaces that are down, and puts a cable or Wi-Fi before a VPN, and that before a bridge.
func rankAddresses(all []networkAddress) []networkAddress {
	all = slices.DeleteFunc(all, func(a networkAddress) bool { return a.network.Flags&net.FlagRunning == 0 })
	slices.SortStableFunc(all, func(a, b networkAddress) int { return int(a.kind()) - int(b.kind()) })
	return all
}

// interfaceKind says how far a network interface reaches. The lower, the more likely guests come through it.
type interfaceKind int

const (
	physicalInterface interfaceKind = iota
	tunnelInterface                 // This is a VPN.
	bridgeInterface                 // It leads only to containers and virtual machines on this computer.
)

// bridgePrefixes start the names that container and virtual machine software gives its interfaces on Linux, macOS and Windows.
var bridgePrefixes = []string{
	"docker", "br-", "veth", "virbr", "lxc", "lxd", "incus", "podman", "cni", "flannel", "cilium", "cali", "mpqemu",
	"bridge1", "vmnet", "vboxnet", "vmware", "virtualbox",
}

func (a networkAddress) kind() interfaceKind {
	name := strings.ToLower(a.network.Name)
	switch {
	case slices.ContainsFunc(bridgePrefixes, func(prefix string) bool { return strings.HasPrefix(name, prefix) }):
		return bridgeInterface
	case a.network.Flags&net.FlagBroadcast == 0:
		return tunnelInterface
	}
	return physicalInterface
}
