"""The `picknight` command on a made-up laptop with two networks. It listens on loopback alone."""

import ifaddr

from picknight.cli import main
from picknight.server import listening, serving

ADAPTERS = {"Ethernet": "192.168.0.12", "Wi-Fi": "192.168.1.23", "WireGuard Tunnel": "10.8.0.2"}

if __name__ == "__main__":
    ifaddr.get_adapters = lambda: [
        ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in ADAPTERS.items()
    ]
    serving.listen = lambda _, port: listening.listen("127.0.0.1", port)
    main()
