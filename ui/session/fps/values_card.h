#pragma once

#include "ui/widgets/figure_card.h"

#include <vector>

class QGridLayout;

namespace framelens::ui {

/// A titled card with one figure a line: its title on the left, its value on the right.
class ValuesCard : public Card {
public:
    explicit ValuesCard(const QString& title);

    /// The dim text beside the title.
    void setCaption(const QString& text);

    /// A figure's `noteTone` colours its value.
    void setFigures(const std::vector<Figure>& figures);

private:
    struct Line {
        Label* title;
        Label* value;
    };

    Label* m_caption;
    QGridLayout* m_grid;
    std::vector<Line> m_lines;
};

} // namespace framelens::ui
