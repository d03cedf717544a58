#pragma once

#include "framelens/metrics/readout.h"

#include <QWidget>

namespace framelens::hud {
class Readout;
}

namespace framelens::ui {

/// The HUD's readout for a capture. It names frame times as such, and leaves out what is unknown.
class ReadoutView : public QWidget {
public:
    explicit ReadoutView(QWidget* parent = nullptr);

    void setReadout(const metrics::Readout& readout);

    /// As in hud::Readout.
    static int uprightWidth();
    void setSpread(int width);

private:
    hud::Readout* m_readout;
};

} // namespace framelens::ui
