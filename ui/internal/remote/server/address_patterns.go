package server

import (
	"fmt"
	"net/netip"
	"path"
	"strings"
)

// addressPatterns is the value of a from= option, such as "10.0.0.0/8,192.168.1.*,!10.0.0.13".
// Like OpenSSH by default, it looks up no host names, so a name matches nothing.
type addressPatterns []addressPattern

// addressPattern is a network, or else a text with the wildcards * and ?.
type addressPattern struct {
	negated  bool
	network  netip.Prefix
	wildcard string
}

func parseAddressPatterns(list string) (patterns addressPatterns, err error) {
	for text := range strings.SplitSeq(strings.ToLower(list), ",") {
		var pattern addressPattern
		text, pattern.negated = strings.CutPrefix(text, "!")
		if address, err := netip.ParseAddr(text); err == nil {
			pattern.network = netip.PrefixFrom(address, address.BitLen())
		} else if network, err := netip.ParsePrefix(text); err == nil && network == network.Masked() {
			pattern.network = network
		} else if text != "" && !strings.ContainsAny(text, `/[\`) {
			pattern.wildcard = text
		} else {
			return nil, fmt.Errorf("%q is no address, network or pattern", text)
		}
		patterns = append(patterns, pattern)
	}
	return patterns, nil
}

// match reports whether an address matches at least one pattern, and none that is negated.
func (patterns addressPatterns) match(address netip.Addr) (matched bool) {
	for _, pattern := range patterns {
		matchesWildcard, _ := path.Match(pattern.wildcard, address.String()) // The error is ignored, because parsing has ruled out a bad pattern.
		if matchesWildcard || pattern.network.Contains(address) {
			if pattern.negated {
				return false
			}
			matched = true
		}
	}
	return matched
}
