#include "src/importers/activity/flows.h"

#include <algorithm>
#include <utility>

namespace framelens::importers {
namespace {

using namespace std::chrono_literals;

constexpr Nanos longestPause = 100ms;
/// The pings, acknowledgements and goodbyes of TLS, HTTP/2 and QUIC are smaller.
constexpr std::int64_t smallestDownload = 64;

bool isChatter(const Endpoint& endpoint) {
    // DNS, DHCP, NTP, NetBIOS, DHCPv6, DNS over TLS, SSDP, adb's server, mDNS and adb.
    constexpr auto ports = std::to_array<std::uint16_t>(
        {53, 67, 68, 123, 137, 138, 546, 547, 853, 1900, 5037, 5353, 5555});
    return endpoint.isGroup() || std::ranges::count(ports, endpoint.port) > 0;
}

/// 0 for a well-known port, and 2 for one that a system hands to clients.
int portClass(const Endpoint& endpoint) {
    return (endpoint.port >= 1024 ? 1 : 0) + (endpoint.port >= 32768 ? 1 : 0);
}

} // namespace

/// A repeat that fills a hole is new: the app had to wait for it.
std::int64_t Flows::Sender::newBytesOf(const Packet& packet) {
    if (!packet.isTcp) {
        return packet.payload < smallestDownload ? 0 : packet.payload;
    }
    const std::uint32_t first = packet.sequence + (packet.syn ? 1U : 0U);
    const std::int64_t base = latest.value_or(first);
    std::int64_t start = base + static_cast<std::int32_t>(first - static_cast<std::uint32_t>(base));
    std::int64_t end = start + packet.payload;
    latest = start;
    if (packet.payload == 0 || packet.reset) {
        return 0;
    }
    auto next = seen.upper_bound(start);
    if (next != seen.begin() && std::prev(next)->second >= start) {
        --next;
    }
    std::int64_t known = 0;
    for (; next != seen.end() && next->first <= end; next = seen.erase(next)) {
        known += next->second - next->first;
        start = std::min(start, next->first);
        end = std::max(end, next->second);
    }
    seen.emplace(start, end);
    return end - start - known;
}

/// The end that downloads come from.
std::optional<std::size_t> Flows::Flow::knownSource() const {
    const auto& [a, b] = ends;
    if (a.isCapturer != b.isCapturer && a.endpoint.address != b.endpoint.address) {
        return a.isCapturer ? 1 : 0;
    }
    if (server) {
        return server;
    }
    if (a.endpoint.isLocal() != b.endpoint.isLocal()) {
        return a.endpoint.isLocal() ? 1 : 0;
    }
    if (portClass(a.endpoint) != portClass(b.endpoint)) {
        return portClass(a.endpoint) > portClass(b.endpoint) ? 1 : 0;
    }
    return std::nullopt;
}

void Flows::add(Nanos time, const Packet& packet) {
    if (isChatter(packet.from) || isChatter(packet.to)) {
        return;
    }
    const std::size_t side = packet.from < packet.to ? 0 : 1;
    Flow& flow =
        m_flows[{packet.isTcp, std::min(packet.from, packet.to), std::max(packet.from, packet.to)}];
    if (packet.syn && !packet.ack && flow.ends.at(side).opening != packet.sequence) {
        close(flow); // Its ports are being used again.
    }
    Sender& sender = flow.ends.at(side);
    Sender& receiver = flow.ends.at(1 - side);
    sender.endpoint = packet.from;
    receiver.endpoint = packet.to;
    sender.isCapturer = sender.isCapturer || packet.outgoing;
    if (packet.syn) {
        sender.opening = packet.sequence;
        flow.server = packet.ack ? side : 1 - side;
    }
    const std::int64_t bytes = sender.newBytesOf(packet);
    if (bytes == 0) {
        return;
    }
    sender.bytes += bytes;
    receiver.inBurst = false;
    if (!std::exchange(sender.inBurst, true) ||
        time - sender.bursts.back().range.end > longestPause) {
        sender.bursts.push_back({{time, time}, 0});
    }
    Download& burst = sender.bursts.back();
    burst.range = {std::min(burst.range.start, time), std::max(burst.range.end, time)};
    burst.bytes += bytes;
}

void Flows::close(Flow& flow) {
    const std::optional<std::size_t> known = flow.knownSource();
    const std::size_t busier = flow.ends[1].bytes > flow.ends[0].bytes ? 1 : 0;
    const std::size_t before = m_result.downloads.size();
    std::ranges::copy_if(flow.ends.at(known.value_or(busier)).bursts,
                         std::back_inserter(m_result.downloads),
                         [](const Download& burst) { return burst.bytes >= smallestDownload; });
    m_result.guessed += !known && m_result.downloads.size() > before ? 1 : 0;
    flow = {};
}

Flows::Result Flows::finish() {
    for (auto& [key, flow] : m_flows) {
        close(flow);
    }
    return std::move(m_result);
}

} // namespace framelens::importers
