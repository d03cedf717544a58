#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>

// The headers of one captured packet.
namespace framelens::importers {

enum class Link { Ethernet, LinuxCooked, LinuxCooked2, Loopback, RawIp };

struct Endpoint {
    std::array<std::uint8_t, 16> address{}; ///< IPv4 as ::ffff:a.b.c.d.
    std::uint16_t port = 0;

    /// Multicast or broadcast.
    bool isGroup() const;
    /// Private, link-local or loopback.
    bool isLocal() const;

    auto operator<=>(const Endpoint&) const = default;
};

struct Packet {
    Endpoint from;
    Endpoint to;
    bool isTcp = false; ///< Else UDP.
    bool syn = false;
    bool ack = false;
    bool reset = false;
    std::uint32_t sequence = 0;
    std::int64_t payload = 0; ///< As sent, however little of it was captured.
    bool outgoing = false;    ///< The link says that the capturing device sent it.
};

/// None unless it is TCP or UDP over IPv4 or IPv6, with its headers captured.
std::optional<Packet> parsePacket(Link link, std::span<const std::uint8_t> captured,
                                  std::size_t wireLength);

} // namespace framelens::importers
