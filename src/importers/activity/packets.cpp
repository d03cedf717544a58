#include "src/importers/activity/packets.h"

#include <algorithm>

namespace framelens::importers {
namespace {

using Octets = std::span<const std::uint8_t>;

constexpr unsigned ipv4Type = 0x0800;
constexpr unsigned ipv6Type = 0x86DD;
constexpr unsigned tcpProtocol = 6;
constexpr unsigned udpProtocol = 17;
constexpr std::array<std::uint8_t, 12> mappedPrefix{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xFF, 0xFF};

/// A big-endian field; 0 if it was not captured.
std::uint32_t field(Octets bytes, std::size_t offset, std::size_t width) {
    std::uint32_t value = 0;
    if (offset + width <= bytes.size()) {
        for (const std::uint8_t byte : bytes.subspan(offset, width)) {
            value = value << 8U | byte;
        }
    }
    return value;
}

bool isIpv4(const Endpoint& endpoint) {
    return std::equal(mappedPrefix.begin(), mappedPrefix.end(), endpoint.address.begin());
}

Endpoint endpointAt(Octets address) {
    Endpoint endpoint;
    std::ranges::copy(mappedPrefix, endpoint.address.begin());
    std::ranges::copy_backward(address, endpoint.address.end());
    return endpoint;
}

/// Where the IP header starts, if there is one.
std::optional<std::size_t> ipOffset(Link link, Octets bytes) {
    std::size_t typeAt = 0;
    std::size_t offset = 0;
    switch (link) {
    case Link::RawIp:
        return 0;
    case Link::Loopback:
        return 4; // Its family differs between systems, and IP states its own version.
    case Link::Ethernet:
        typeAt = 12;
        offset = 14;
        break;
    case Link::LinuxCooked:
        typeAt = 14;
        offset = 16;
        break;
    case Link::LinuxCooked2:
        offset = 20;
        break;
    }
    std::uint32_t type = field(bytes, typeAt, 2);
    for (; type == 0x8100 || type == 0x88A8; offset += 4) { // VLAN tags.
        type = field(bytes, offset + 2, 2);
    }
    return type == ipv4Type || type == ipv6Type ? std::optional(offset) : std::nullopt;
}

bool isOutgoing(Link link, Octets bytes) {
    constexpr unsigned sentByUs = 4;
    return (link == Link::LinuxCooked && field(bytes, 0, 2) == sentByUs) ||
           (link == Link::LinuxCooked2 && field(bytes, 10, 1) == sentByUs);
}

struct IpHeader {
    Endpoint from;
    Endpoint to;
    std::uint32_t protocol = 0;
    std::size_t length = 0;
    std::size_t total = 0; ///< 0 where the network card was left to cut the packet up.
};

// Fragments after the first have no ports, and give no header.

std::optional<IpHeader> ipv4Header(Octets ip) {
    const std::size_t length = std::size_t{4} * (field(ip, 0, 1) & 0xFU);
    if (ip.size() < 20 || length < 20 || (field(ip, 6, 2) & 0x1FFFU) != 0) {
        return std::nullopt;
    }
    return IpHeader{endpointAt(ip.subspan(12, 4)), endpointAt(ip.subspan(16, 4)), ip[9], length,
                    field(ip, 2, 2)};
}

std::optional<IpHeader> ipv6Header(Octets ip) {
    if (ip.size() < 40) {
        return std::nullopt;
    }
    const std::size_t payload = field(ip, 4, 2);
    IpHeader header{endpointAt(ip.subspan(8, 16)), endpointAt(ip.subspan(24, 16)), ip[6], 40,
                    payload == 0 ? 0 : 40 + payload};
    constexpr unsigned fragment = 44;
    constexpr std::array<std::uint32_t, 4> extensions{0, 43, fragment, 60};
    while (std::ranges::count(extensions, header.protocol) > 0) {
        const std::size_t at = header.length;
        const bool isFragment = header.protocol == fragment;
        if (at + 8 > ip.size() || (isFragment && field(ip, at + 2, 2) >> 3U != 0)) {
            return std::nullopt;
        }
        header.protocol = ip[at];
        header.length += isFragment ? 8 : std::size_t{8} * (1U + ip[at + 1]);
    }
    return header;
}

} // namespace

bool Endpoint::isGroup() const {
    return isIpv4(*this) ? address[12] >= 224 : address[0] == 0xFF;
}

bool Endpoint::isLocal() const {
    if (!isIpv4(*this)) {
        return address[0] == 0 || address[0] >= 0xFC;
    }
    const unsigned first = address[12];
    const unsigned second = address[13];
    return first == 10 || first == 127 || (first == 172 && second / 16 == 1) ||
           (first == 192 && second == 168) || (first == 169 && second == 254) ||
           (first == 100 && second / 64 == 1);
}

std::optional<Packet> parsePacket(Link link, Octets captured, std::size_t wireLength) {
    const std::optional<std::size_t> offset = ipOffset(link, captured);
    if (!offset || *offset >= std::min(captured.size(), wireLength)) {
        return std::nullopt;
    }
    const Octets ip = captured.subspan(*offset);
    const unsigned version = ip[0] / 16U;
    const auto header = version == 4 ? ipv4Header(ip) : ipv6Header(ip);
    if ((version != 4 && version != 6) || !header || header->length > ip.size()) {
        return std::nullopt;
    }
    const Octets transport = ip.subspan(header->length);
    Packet packet{.from = header->from, .to = header->to, .outgoing = isOutgoing(link, captured)};
    packet.from.port = static_cast<std::uint16_t>(field(transport, 0, 2));
    packet.to.port = static_cast<std::uint16_t>(field(transport, 2, 2));
    if (header->protocol == udpProtocol && transport.size() >= 8) {
        packet.payload = std::max<std::int64_t>(0, std::int64_t{field(transport, 4, 2)} - 8);
        return packet;
    }
    if (header->protocol != tcpProtocol || transport.size() < 14) {
        return std::nullopt;
    }
    const std::size_t total = header->total > 0 ? header->total : wireLength - *offset;
    const std::size_t headers = header->length + std::size_t{4} * (transport[12] / 16U);
    const unsigned flags = transport[13];
    packet.isTcp = true;
    packet.syn = (flags & 0x02U) != 0;
    packet.reset = (flags & 0x04U) != 0;
    packet.ack = (flags & 0x10U) != 0;
    packet.sequence = field(transport, 4, 4);
    packet.payload = static_cast<std::int64_t>(total - std::min(total, headers));
    return packet;
}

} // namespace framelens::importers
