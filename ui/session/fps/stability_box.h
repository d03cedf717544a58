#pragma once

#include "ui/widgets/card.h"

#include <vector>

namespace framelens::metrics {
struct Measurement;
}

namespace framelens::ui {

class Histogram;
class Label;

/// The FPS stability chart: how much of the time went at each frame rate.
class StabilityBox : public Card {
    Q_OBJECT

public:
    StabilityBox();

    void setMeasurement(const metrics::Measurement& measurement);

private:
    void showCaption();

    Histogram* m_chart;
    Label* m_caption;
    std::vector<double> m_shares;
};

} // namespace framelens::ui
