#include "src/importers/traces/perfetto_packets.h"

#include "framelens/core/text.h"
#include "src/importers/text/byte_source.h"

#include <protozero/pbf_reader.hpp>
#include <zlib.h>
#include <zstd.h>

#include <memory>
#include <optional>
#include <string>

namespace framelens::importers {
namespace {

constexpr char packetTag = 0x0A;
constexpr std::size_t largestPacket = std::size_t{256} * 1024 * 1024;
constexpr std::size_t unpackingStep = std::size_t{256} * 1024;
constexpr protozero::pbf_tag_type deflatedField = 50;
constexpr protozero::pbf_tag_type zstdField = 133;

struct Framed {
    enum class State : std::uint8_t { Whole, Unfinished, Broken };

    State state = State::Broken;
    std::string_view packet; ///< As much of it as there is.
};

/// Removes a whole packet from the front of `bytes`.
Framed takePacket(std::string_view& bytes) {
    if (bytes.empty() || bytes.front() != packetTag) {
        return {bytes.empty() ? Framed::State::Unfinished : Framed::State::Broken, {}};
    }
    const char* position = bytes.data() + 1;
    std::uint64_t length = 0;
    try {
        length = protozero::decode_varint(&position, bytes.data() + bytes.size());
    } catch (const protozero::end_of_buffer_exception&) {
        return {Framed::State::Unfinished, {}};
    } catch (const protozero::exception&) {
        return {};
    }
    if (length > largestPacket) {
        return {};
    }
    const std::string_view rest = bytes.substr(static_cast<std::size_t>(position - bytes.data()));
    if (length > rest.size()) {
        return {Framed::State::Unfinished, rest};
    }
    bytes = rest.substr(length);
    return {Framed::State::Whole, rest.substr(0, length)};
}

std::optional<std::string> inflated(std::string packed) {
    z_stream stream{};
    if (inflateInit(&stream) != Z_OK) {
        return std::nullopt;
    }
    const std::unique_ptr<z_stream, decltype(&inflateEnd)> closer(&stream, inflateEnd);
    stream.next_in = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_in = static_cast<uInt>(packed.size());
    std::string bytes;
    int status = Z_OK;
    while (status == Z_OK && bytes.size() < largestPacket) {
        bytes.resize(stream.total_out + unpackingStep);
        stream.next_out = reinterpret_cast<Bytef*>(bytes.data() + stream.total_out);
        stream.avail_out = unpackingStep;
        status = inflate(&stream, Z_NO_FLUSH);
    }
    bytes.resize(stream.total_out);
    return status == Z_STREAM_END ? std::optional(std::move(bytes)) : std::nullopt;
}

std::optional<std::string> unzstd(std::string_view packed) {
    const std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> context(ZSTD_createDCtx(),
                                                                       ZSTD_freeDCtx);
    ZSTD_inBuffer input{packed.data(), packed.size(), 0};
    std::string bytes;
    while (context && bytes.size() < largestPacket) {
        const std::size_t filled = bytes.size();
        bytes.resize(filled + unpackingStep);
        ZSTD_outBuffer output{bytes.data(), bytes.size(), filled};
        const std::size_t left = ZSTD_decompressStream(context.get(), &output, &input);
        bytes.resize(output.pos);
        if (left == 0 && input.pos == input.size) {
            return bytes;
        }
        if (ZSTD_isError(left) != 0 || (input.pos == input.size && output.pos < output.size)) {
            break;
        }
    }
    return std::nullopt;
}

class Unpacker {
public:
    explicit Unpacker(const std::function<void(std::string_view)>& visit) : m_visit(visit) {}

    void take(std::string_view packet) {
        try {
            for (protozero::pbf_reader fields(packet.data(), packet.size()); fields.next();) {
                const auto field = fields.tag();
                if ((field == deflatedField || field == zstdField) &&
                    fields.wire_type() == protozero::pbf_wire_type::length_delimited) {
                    takeAll(field == zstdField ? unzstd(fields.get_string())
                                               : inflated(fields.get_string()));
                    return;
                }
                fields.skip();
            }
            m_visit(packet);
        } catch (const protozero::exception&) {
            ++m_damaged;
        }
    }

    std::size_t damaged() const { return m_damaged; }

private:
    /// Compressed packets do not nest.
    void takeAll(const std::optional<std::string>& unpacked) {
        std::string_view bytes = unpacked ? std::string_view(*unpacked) : std::string_view();
        for (Framed next; (next = takePacket(bytes)).state == Framed::State::Whole;) {
            try {
                m_visit(next.packet);
            } catch (const protozero::exception&) {
                ++m_damaged;
            }
        }
        m_damaged += !unpacked || !bytes.empty() ? 1 : 0;
    }

    const std::function<void(std::string_view)>& m_visit;
    std::size_t m_damaged = 0;
};

bool isWellFormed(std::string_view packet) {
    try {
        for (protozero::pbf_reader fields(packet.data(), packet.size()); fields.next();) {
            fields.skip();
        }
        return true;
    } catch (const protozero::exception&) {
        return false;
    }
}

} // namespace

bool startsAsPerfettoTrace(const Sample& sample) {
    constexpr int enough = 8;
    std::string_view bytes = sample.bytes;
    for (int whole = 0; whole < enough; ++whole) {
        const Framed next = takePacket(bytes);
        if (next.state == Framed::State::Unfinished) {
            const bool isPacked =
                next.packet.starts_with("\x92\x03") || next.packet.starts_with("\xAA\x08");
            return sample.isBinary && (whole > 0 || isPacked);
        }
        if (next.state == Framed::State::Broken || !isWellFormed(next.packet)) {
            return sample.isBinary && whole > 2;
        }
    }
    return true;
}

void forEachPerfettoPacket(Faults& faults, const Task& task,
                           const std::function<void(std::string_view packet)>& visit) {
    ByteSource source(faults, task);
    Unpacker unpacker(visit);
    std::string buffer;
    std::string chunk;
    std::size_t packets = 0;
    Framed next;
    do {
        source.read(chunk);
        buffer += chunk;
        std::string_view bytes = buffer;
        while ((next = takePacket(bytes)).state == Framed::State::Whole) {
            unpacker.take(next.packet);
            ++packets;
        }
        buffer.erase(0, buffer.size() - bytes.size());
    } while (next.state != Framed::State::Broken && chunk.size() == ByteSource::chunkSize);

    if (packets == 0) {
        faults.refuse("The file does not start with a whole Perfetto packet.",
                      "Check that it is a trace, and copy it again with adb pull.");
    }
    if (next.state == Framed::State::Broken) {
        faults.warn("The trace is damaged after " + countText(packets, "packet") +
                    "; the rest was not read.");
    } else if (!buffer.empty()) {
        faults.warn("The trace is cut short; its last packet was left out.");
    }
    if (unpacker.damaged() > 0) {
        faults.warn("Left out " + countText(unpacker.damaged(), "damaged packet") +
                    ", so frames may be missing.");
    }
}

} // namespace framelens::importers
