#include "framelens/core/text.h"
#include "src/importers/activity/flows.h"
#include "src/importers/activity/traffic.h"

#include <fmt/core.h>
#include <pcap/pcap.h>
#include <zlib.h>

#include <cstdio>
#include <memory>

namespace framelens::importers {
namespace {

using namespace std::chrono_literals;
using namespace std::string_view_literals;

using Handle = std::unique_ptr<pcap_t, decltype(&pcap_close)>;

/// A stream that unpacks the file if it is gzip; null if it cannot be opened.
FILE* openUnpacking(const std::filesystem::path& file) {
    gzFile packed = gzopen(file.c_str(), "rbe");
    if (packed == nullptr) {
        return nullptr;
    }
    const cookie_io_functions_t functions{
        .read = [](void* source, char* buffer, std::size_t size) -> ssize_t {
            return gzread(static_cast<gzFile>(source), buffer, static_cast<unsigned>(size));
        },
        .write = nullptr,
        .seek = nullptr,
        .close = [](void* source) { return gzclose(static_cast<gzFile>(source)); }};
    FILE* stream = fopencookie(packed, "r", functions);
    if (stream == nullptr) {
        gzclose(packed);
    }
    return stream;
}

[[noreturn]] void refuseDamaged(const Faults& faults, std::string_view why) {
    faults.refuse(fmt::format("The packet capture cannot be read ({}).", why),
                  "Save it again as pcap from one interface, or take it out of the folder.");
}

Handle openCapture(const Faults& faults) {
    FILE* stream = openUnpacking(faults.file());
    if (stream == nullptr) {
        refuseDamaged(faults, "it does not open");
    }
    std::array<char, PCAP_ERRBUF_SIZE> why{};
    Handle handle(
        pcap_fopen_offline_with_tstamp_precision(stream, PCAP_TSTAMP_PRECISION_NANO, why.data()),
        pcap_close);
    if (!handle) {
        std::fclose(stream);
        refuseDamaged(faults, why.data());
    }
    return handle;
}

Link linkOf(pcap_t* capture, const Faults& faults) {
    switch (const int type = pcap_datalink(capture)) {
    case DLT_EN10MB:
        return Link::Ethernet;
    case DLT_LINUX_SLL:
        return Link::LinuxCooked;
    case DLT_LINUX_SLL2:
        return Link::LinuxCooked2;
    case DLT_NULL:
    case DLT_LOOP:
        return Link::Loopback;
    case DLT_RAW:
    case DLT_IPV4:
    case DLT_IPV6:
        return Link::RawIp;
    default:
        faults.refuse(fmt::format("The packets are of the link type {}, which is not read.",
                                  pcap_datalink_val_to_description_or_dlt(type)),
                      "Capture on the device's own interface, as with: tcpdump -i any");
    }
}

std::optional<Nanos> timeOf(const pcap_pkthdr& header) {
    constexpr std::int64_t latestSecond = 4'000'000'000;
    if (header.ts.tv_sec < 0 || header.ts.tv_sec > latestSecond) {
        return std::nullopt;
    }
    return std::chrono::seconds(header.ts.tv_sec) + Nanos(header.ts.tv_usec);
}

} // namespace

bool isPacketCapture(const Sample& sample) {
    const std::string_view bytes = sample.bytes;
    constexpr std::array classic{"\xD4\xC3\xB2\xA1"sv, "\xA1\xB2\xC3\xD4"sv, "\x4D\x3C\xB2\xA1"sv,
                                 "\xA1\xB2\x3C\x4D"sv};
    // The magic number of pcapng is only line ends, so its byte order mark is asked for too.
    return std::ranges::count(classic, bytes.substr(0, 4)) > 0 ||
           (bytes.starts_with("\n\r\r\n") &&
            (bytes.find("\x4D\x3C\x2B\x1A") == 8 || bytes.find("\x1A\x2B\x3C\x4D") == 8));
}

Traffic readPacketCapture(Faults& faults, const Task& task) {
    const Handle capture = openCapture(faults);
    const Link link = linkOf(capture.get(), faults);
    Traffic traffic{.resolution = 1us};
    Flows flows;
    pcap_pkthdr* header = nullptr;
    const u_char* data = nullptr;
    std::size_t packets = 0;
    int status = 0;
    for (; (status = pcap_next_ex(capture.get(), &header, &data)) == 1; ++packets) {
        task.checkpoint();
        const std::optional<Nanos> time = timeOf(*header);
        if (!time) {
            refuseDamaged(faults, "a packet has no real time");
        }
        traffic.cover({*time, *time});
        if (const auto packet = parsePacket(link, {data, header->caplen}, header->len)) {
            flows.add(*time, *packet);
        }
    }
    if (status == PCAP_ERROR) {
        if (std::feof(pcap_file(capture.get())) == 0) {
            refuseDamaged(faults, pcap_geterr(capture.get()));
        }
        faults.warn(fmt::format("The file is cut short after {}, so later downloads are missing.",
                                countText(packets, "packet")));
    }
    Flows::Result result = flows.finish();
    if (result.guessed > 0) {
        faults.warn(fmt::format("The direction of {} had to be guessed: the side that sent more "
                                "was taken for the server. Start capturing before the app starts.",
                                countText(result.guessed, "connection")));
    }
    traffic.downloads = std::move(result.downloads);
    return traffic;
}

} // namespace framelens::importers
