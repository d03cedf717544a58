#include "src/vision/trace/exposure.h"

#include <algorithm>
#include <cmath>

namespace framelens::vision {
namespace {

constexpr float flatTexture = 3;

// In levels.
constexpr float white = 255;
constexpr float tolerance = 2;
/// Between two frames. A larger step is the screen's own fade.
constexpr int largestStep = 5;
/// Cells must spread about this far before they say more of gain than of offset.
constexpr float leastSpread = 40;
constexpr float largestOffset = 30;
/// The most that is given up at either end of the range, to hide what the camera clips.
constexpr float largestClip = 16;

constexpr float largestGain = 1.25F;
constexpr float firstTrust = 0.01F;
constexpr float trustGrowth = 1.3F;

struct Sample {
    std::size_t cell = 0;
    float seen = 0;
    float held = 0;
    float trust = 0;

    float errorUnder(Exposure exposure) const { return held - exposure.unclipped(seen); }

    float weightUnder(Exposure exposure) const {
        const float error = errorUnder(exposure) / tolerance;
        return trust * std::max(0.0F, 1 - error * error);
    }
};

float supportFor(const std::vector<Sample>& samples, Exposure exposure) {
    constexpr std::size_t sampleEvery = 3;
    float support = 0;
    for (std::size_t at = 0; at < samples.size(); at += sampleEvery) {
        support += samples[at].weightUnder(exposure);
    }
    return support;
}

/// The step of offset alone, or of gain alone, that most trusted cells agree with.
Exposure searched(const std::vector<Sample>& samples, Exposure last) {
    Exposure best = last;
    float most = supportFor(samples, last);
    for (int step = -largestStep; step <= largestStep; ++step) {
        Exposure lifted = last;
        lifted.offset += static_cast<float>(step);
        Exposure scaled = last;
        scaled.gain += static_cast<float>(step) / white;
        for (const Exposure& exposure : {lifted, scaled}) {
            if (const float support = supportFor(samples, exposure); support > most) {
                most = support;
                best = exposure;
            }
        }
    }
    return best;
}

/// Fits a line to the errors that are within the tolerance, by weighted least squares.
Exposure refined(const std::vector<Sample>& samples, Exposure exposure) {
    double weights = firstTrust;
    double levels = 0;
    double squares = 0;
    double errors = 0;
    double products = 0;
    for (const Sample& sample : samples) {
        const double weight = sample.weightUnder(exposure);
        weights += weight;
        levels += weight * sample.seen;
        squares += weight * sample.seen * sample.seen;
        errors += weight * sample.errorUnder(exposure);
        products += weight * sample.seen * sample.errorUnder(exposure);
    }
    const double mean = levels / weights;
    const double slope = (products - mean * errors) /
                         (squares - mean * levels + weights * leastSpread * leastSpread);
    exposure.gain =
        std::clamp(exposure.gain + static_cast<float>(slope), 1 / largestGain, largestGain);
    exposure.offset =
        std::clamp(exposure.offset + static_cast<float>(errors / weights - slope * mean),
                   -largestOffset, largestOffset);
    return exposure;
}

bool isFlatAndUnclipped(Cell cell) {
    return cell.texture < flatTexture && cell.luma > 1 && cell.luma < white - 1;
}

} // namespace

void ExposureMeter::follow(const std::vector<std::optional<Cell>>& cells) {
    m_held.resize(cells.size());
    std::vector<Sample> samples;
    for (std::size_t at = 0; at < cells.size(); ++at) {
        if (const std::optional<Cell>& cell = cells[at]; cell && isFlatAndUnclipped(*cell)) {
            samples.push_back({at, cell->luma, m_held[at].luma, m_held[at].trust});
        }
    }
    m_exposure = refined(samples, refined(samples, searched(samples, m_exposure)));
    m_exposure.darkest = std::clamp(m_exposure.unclipped(0), m_exposure.darkest, largestClip);
    m_exposure.brightest =
        std::clamp(m_exposure.unclipped(white), white - largestClip, m_exposure.brightest);
    for (const Sample& sample : samples) {
        m_held[sample.cell] =
            sample.weightUnder(m_exposure) > 0
                ? HeldCell{sample.held, std::min(1.0F, sample.trust * trustGrowth)}
                : HeldCell{m_exposure.unclipped(sample.seen), firstTrust};
    }
}

} // namespace framelens::vision
