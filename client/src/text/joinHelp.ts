export const joinHelp = {
  address: "The laptop has several addresses. Try another in the QR code:",
  network: (address: string, adapter: string) => `${address} (${adapter})`,
  unlikely: (address: string, adapter: string) => `${address} (${adapter}, unlikely to work)`,
  wifi: {
    cause: "The phone is on another network",
    cure: "Put it on the same Wi-Fi as the laptop, and switch off any VPN on both.",
  },
  firewall: {
    cause: "The laptop's firewall is in the way",
    cure: "Allow incoming connections for Python. On Windows, also mark the Wi-Fi as private.",
  },
  isolation: {
    cause: "Guest, hotel or school Wi-Fi keeps devices apart",
    cure: "Put everyone on one phone's hotspot, or start Picknight again with --share.",
  },
  isolationShared: {
    cause: "Guest, hotel or school Wi-Fi keeps devices apart",
    cure: "Send everyone the link for friends far away. It works here too.",
  },
  wrongAddress: {
    cause: "The QR code holds the wrong address",
    cure: "Open this help on the laptop itself, and choose another.",
  },
};
