#pragma once

#include "src/importers/importer.h"
#include "src/importers/table/counter_log.h"

#include <span>
#include <string_view>

// What the tools of the PresentMon family say besides their frames.
namespace framelens::importers {

std::span<const Sensor> presentMonSensors();

/// Names the tool and its layout. `above` is the lines above the header, where CapFrameX puts
/// its facts as //Key=Value lines.
void addPresentMonToolFacts(std::span<const std::string_view> above, const Header& header,
                            Reading& reading);

/// The system columns, which OCAT fills on the first row only.
void addPresentMonRowFacts(const TableReader& table, Reading& reading);

} // namespace framelens::importers
