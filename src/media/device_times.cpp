#include "framelens/media/device_times.h"

#include "src/media/demuxer.h"

#include <span>

namespace framelens::media {
namespace {

using Data = std::span<const std::uint8_t>;

constexpr std::string_view firstMagic = "#VV1NSC0PET1ME!#";
constexpr std::string_view secondMagic = "#VV1NSC0PET1ME2#";

std::uint64_t littleEndian(Data bytes) {
    std::uint64_t value = 0;
    for (std::size_t i = 0; i < bytes.size(); ++i) {
        value |= std::uint64_t{bytes[i]} << (8 * i);
    }
    return value;
}

bool startsWith(Data data, std::string_view magic) {
    return data.size() >= magic.size() && std::ranges::equal(data.first(magic.size()), magic);
}

/// A count of 4 bytes, then that many times of 8.
std::vector<Nanos> countedTimes(Data data, Nanos unit) {
    constexpr Nanos longestUptime = std::chrono::years(50);
    if (data.size() < 4 || (data.size() - 4) / 8 < littleEndian(data.first(4))) {
        return {};
    }
    std::vector<Nanos> times(littleEndian(data.first(4)));
    for (std::size_t i = 0; i < times.size(); ++i) {
        const std::uint64_t count = littleEndian(data.subspan(4 + 8 * i, 8));
        if (count > static_cast<std::uint64_t>(longestUptime / unit)) {
            return {};
        }
        times[i] = static_cast<std::int64_t>(count) * unit;
    }
    return times;
}

} // namespace

std::vector<Nanos> deviceTimesIn(const Bytes& packet) {
    const Data data(packet);
    if (startsWith(data, firstMagic)) {
        return countedTimes(data.subspan(firstMagic.size()), std::chrono::microseconds(1));
    }
    constexpr std::size_t versionBytes = 4;
    constexpr std::size_t headerBytes = secondMagic.size() + versionBytes + 8; // 8: to wall time.
    if (startsWith(data, secondMagic) && data.size() >= headerBytes &&
        littleEndian(data.subspan(secondMagic.size(), versionBytes)) == 2) {
        return countedTimes(data.subspan(headerBytes), Nanos{1});
    }
    return {};
}

std::vector<Nanos> readDeviceTimes(const std::filesystem::path& file) {
    std::vector<Nanos> best;
    for (const Bytes& packet : Demuxer(file).firstDataPackets()) {
        std::vector<Nanos> times = deviceTimesIn(packet);
        if (!times.empty() && (best.empty() || startsWith(packet, secondMagic))) {
            best = std::move(times);
        }
    }
    return best;
}

} // namespace framelens::media
