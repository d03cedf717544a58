#pragma once

#include "src/importers/frames/sample_log.h"
#include "src/importers/importer.h"
#include "src/importers/json/json_document.h"

// What GameBench's answers say besides the frame rates.
namespace framelens::importers::gamebench {

/// Samples a second apart are stamped a little early or late, which would leave some seconds
/// with two of them and others with none.
class SecondGrid {
public:
    explicit SecondGrid(std::span<const RateSample> samples);

    Nanos snapped(Nanos time) const;

private:
    std::optional<Nanos> m_first;
};

std::vector<JsonValue> itemsOf(JsonValue answer);

/// Whether addAnswer() takes anything from it.
bool isUsed(JsonValue answer);

/// `reading` has the stream of `rates`, and is still on GameBench's clock.
void addAnswer(JsonValue answer, Reading& reading, std::span<const RateSample> rates,
               SecondGrid grid, Faults& faults);

} // namespace framelens::importers::gamebench
