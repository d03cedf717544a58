#pragma once

#include "tests/support/catch.h"
#include "tests/support/clips.h"
#include "tests/support/window/window_driver.h"
#include "ui/picker/frame_panel.h"
#include "ui/picker/frame_strip.h"

namespace framelens::test {

/// The window, with what the picker's journeys do again and again.
class PickerDriver : public WindowDriver {
public:
    void openNumberedClip(const ClipOptions& options = {}) {
        drop({makeNumberedClip(folder() / "numbers.mp4", options)});
    }

    void openLaunchClip() { drop({makeLaunchClip(folder() / "launch.mp4")}); }

    /// With the keys, one frame at a time.
    void stepTo(FrameNumber frame) {
        const int distance = frame - view().frame();
        press(distance < 0 ? Qt::Key_Left : Qt::Key_Right, std::abs(distance));
    }

    void markScene(FrameNumber start, FrameNumber end) {
        stepTo(start);
        press(Qt::Key_I);
        stepTo(end);
        press(Qt::Key_O);
    }

    /// Waits out the pause after a change of settings too.
    void awaitFolding() {
        waitUntil([this] { return workbench().analyser().folding() != nullptr; });
        settle();
    }

    /// The number that a panel's pixels spell.
    FrameNumber numberShownBy(const QString& panel) {
        const QImage& image = find<ui::FramePanel>(panel).shownPicture();
        REQUIRE_FALSE(image.isNull());
        const auto* pixels = reinterpret_cast<const std::uint32_t*>(image.constBits());
        return numberIn(
            {{image.width(), image.height()}, {pixels, pixels + image.width() * image.height()}});
    }

    const std::vector<Scene>& scenes() { return session().annotations().scenes; }
    ui::FrameStrip& strip() { return find<ui::FrameStrip>("frameStrip"); }
};

} // namespace framelens::test
