package cli

import (
	"net"
	"strings"
	"testing"
)

func TestTheAddressOfTheRealNetworkComesFirst(t *testing.T) {
	const cable, tunnel = net.FlagRunning | net.FlagBroadcast, net.FlagRunning | net.FlagPointToPoint
	var all []networkAddress
	for _, network := range []net.Interface{
		{Name: "docker0", Flags: cable},
		{Name: "vEthernet (WSL)", Flags: cable},
		{Name: "eth0", Flags: net.FlagBroadcast},
		{Name: "wg0", Flags: tunnel},
		{Name: "wlan0", Flags: cable},
	} {
		all = append(all, networkAddress{network: network})
	}
	var names []string
	for _, address := range rankAddresses(all) {
		names = append(names, address.network.Name)
	}
	if got := strings.Join(names, ", "); got != "wlan0, wg0, docker0, vEthernet (WSL)" {
		t.Errorf("the order is %s", got)
	}
}
