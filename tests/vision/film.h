#pragma once

#include "framelens/vision/scene_search.h"
#include "framelens/vision/trace.h"

#include <functional>
#include <vector>

// Drawn recordings of a phone, with known answers, that need no encoder.
namespace framelens::test {

/// A phone's screen in full-range luma. A cell of its trace is three pixels a side.
class Canvas {
public:
    explicit Canvas(Size size = {192, 384});

    void fill(int level);
    void box(int x, int y, int width, int height, int level);
    void text(int x, int y, int width);

    void home();
    void splash();
    void emptyPage();
    void skeleton();
    void content();
    void advert();
    void dot(int x = 40, int y = 110);
    void spinner(double seconds, int x = 96, int y = 192);

    /// Moves every pixel by a random amount of up to `levels`, in squares of `grain` pixels.
    void addNoise(int levels, int grain, unsigned seed);
    /// Moves the picture right and down, repeating its edges, and brightens it.
    void shake(int right, int down, int levels);

    FrameView view() const;

private:
    Size m_size;
    Bytes m_luma;
};

/// Draws the screen at a time in seconds.
using Script = std::function<void(Canvas&, double)>;

struct Film {
    VideoIndex index;
    Bytes trace;

    vision::Findings propose(const std::vector<Area>& areas = {}, double timeScale = 1) const;
};

/// Frame N of it is at N / `fps` seconds.
Film film(double seconds, const Script& script, int fps = 30,
          std::size_t budget = vision::defaultTraceBudget);

Film filmAt(const std::vector<double>& times, const Script& script,
            std::size_t budget = vision::defaultTraceBudget);

} // namespace framelens::test
