#pragma once

#include "framelens/core/colour_frame.h"
#include "framelens/core/video.h"

#include <span>

// What the load metrics need to know of a picture. Places are in a frame's own pixels, unrotated.
namespace framelens::vision {

struct PixelBox {
    int x = 0;
    int y = 0;
    Size size;

    bool operator==(const PixelBox&) const = default;
};

/// The pixels at each level of red, green and blue, without those that are white in all three.
using Histograms = std::array<std::array<std::int32_t, 256>, 3>;

/// How far `current` has come from `first` to `last`, rounded down; 100 if those are alike.
int progressPercent(const Histograms& first, const Histograms& current, const Histograms& last);

/// The part of a picture that counts, reduced as for SSIM.
struct Sketch {
    Bytes luma;                ///< Row by row; 0 where it does not count.
    std::vector<float> colour; ///< The means of the second and third planes in each tile.
};

/// Looks at the part that counts, in pictures of one size and orientation.
class Viewport {
public:
    /// `model` is any of the pictures. Throws Error if the areas leave nothing to look at.
    Viewport(const ColourFrame& model, std::optional<PixelBox> crop, std::span<const Area> areas);

    Size frameSize() const { return m_frameSize; }

    /// Of every pixel that counts, at full size.
    Histograms histograms(const ColourFrame& frame) const;
    Sketch sketch(const ColourFrame& frame) const;

    /// Whether they differ by more than encoder noise.
    bool differ(const Sketch& a, const Sketch& b) const;
    double ssim(const Sketch& a, const Sketch& b) const;

private:
    /// Pixels of one row that count.
    struct Run {
        int y = 0;
        int from = 0;
        int to = 0;
    };

    void findRuns(PixelBox within, std::span<const PixelBox> watched,
                  std::span<const PixelBox> ignored);
    void findCells();

    Size m_frameSize;
    std::vector<Run> m_runs;
    PixelBox m_box; ///< Around the runs.
    int m_factor = 1;
    Size m_cells;
    Bytes m_cellMask; ///< 255 for a reduced pixel that counts in whole, else 0.
    std::vector<int> m_cellsInTile;
    int m_cellsThatCount = 0;
};

/// The flat orange area with which browsertime and WebPageTest cover the page before a load, less
/// the rim in which browsers draw their progress and scroll bars.
std::optional<PixelBox> findMarker(const ColourFrame& frame);

/// From 0 to 1: how much of `box` has the marker's colour.
double markerShare(const ColourFrame& frame, PixelBox box);

/// Whether the marker of `opening` is back in most of `box`; a dialog may lie over the rest.
bool repeatsMarker(const ColourFrame& frame, const ColourFrame& opening, PixelBox box);

/// False if a trace's first frame cannot be a marker. A trace has no colour to tell for sure.
bool mayOpenWithMarker(const Bytes& trace);

} // namespace framelens::vision
