#pragma once

#include "src/hud/frame.h"

#include <QString>

#include <cstdint>
#include <map>
#include <memory>
#include <optional>

namespace framelens::hud {

/// This process's counters at one moment. One that the system does not have is empty.
struct Counters {
    std::optional<Nanos> cpuTime; ///< So far, without that of the thread that reads it.
    std::optional<std::int64_t> memoryBytes;
    std::map<QString, std::map<QString, Nanos>> gpuTime; ///< So far, by engine and then by client.
};

/// All that differs between operating systems.
class ResourceReader {
public:
    virtual ~ResourceReader() = default;
    virtual Counters read() = 0;
};

/// Reads Linux's /proc, or a tree like it.
std::unique_ptr<ResourceReader> procReader(const QString& root, long ticksPerSecond);

/// Null on a system that has no reader.
std::unique_ptr<ResourceReader> systemReader();

} // namespace framelens::hud
