#pragma once

#include "src/vision/trace/cells.h"

#include <optional>
#include <vector>

namespace framelens::vision {

/// Follows exposure and flicker by the flat cells, each held for as long as it shows the same.
class ExposureMeter {
public:
    /// Takes every frame's cells, steadied but as exposed; nothing for those out of sight.
    void follow(const std::vector<std::optional<Cell>>& cells);

    Exposure exposure() const { return m_exposure; }

private:
    struct HeldCell {
        float luma = 0;
        float trust = 0;
    };

    std::vector<HeldCell> m_held;
    Exposure m_exposure;
};

} // namespace framelens::vision
