#pragma once

#include "ui/widgets/card.h"

#include <array>
#include <optional>
#include <string>
#include <vector>

class QGridLayout;

namespace framelens::ui {

class Label;

/// A line for each counter: its level at the cursor, and its means over the first and the last of
/// the measured time. A long name gives way to the digits.
class LevelsCard : public Card {
public:
    struct Levels {
        QString name;
        std::string unit;
        std::optional<double> atCursor;
        std::optional<double> first;
        std::optional<double> last;
    };

    LevelsCard();

    /// `note` says what first and last are of. Without one they are left out.
    void setLevels(const std::vector<Levels>& all, const QString& note);

private:
    /// The name, the unit and the three levels.
    using Line = std::array<Label*, 5>;

    Line addLine();

    QGridLayout* m_grid;
    Label* m_note;
    std::vector<Line> m_lines; ///< The first holds the headings.
};

} // namespace framelens::ui
