#pragma once

#include "framelens/core/activity.h"
#include "src/importers/activity/packets.h"

#include <map>
#include <tuple>

namespace framelens::importers {

/// Sorts packets into connections, and finds the downloads in those.
///
/// A download is a burst of new data towards the client. It ends at a pause, or when the client
/// speaks. Bare ACKs, data that has been seen before, keep-alives and the chatter of name lookups,
/// discovery and adb make none.
class Flows {
public:
    void add(Nanos time, const Packet& packet);

    struct Result {
        std::vector<Download> downloads;
        std::size_t guessed = 0; ///< Connections whose client was told by volume alone.
    };

    Result finish();

private:
    /// What one end of a connection sent.
    struct Sender {
        Endpoint endpoint;
        std::vector<Download> bursts;
        bool inBurst = false;
        std::int64_t bytes = 0;
        bool isCapturer = false;
        std::optional<std::uint32_t> opening;      ///< The sequence number of its SYN.
        std::optional<std::int64_t> latest;        ///< A sequence number that does not wrap.
        std::map<std::int64_t, std::int64_t> seen; ///< Starts and ends; apart.

        std::int64_t newBytesOf(const Packet& packet);
    };

    struct Flow {
        std::array<Sender, 2> ends;
        std::optional<std::size_t> server; ///< By the handshake.

        std::optional<std::size_t> knownSource() const;
    };

    void close(Flow& flow);

    std::map<std::tuple<bool, Endpoint, Endpoint>, Flow> m_flows;
    Result m_result;
};

} // namespace framelens::importers
