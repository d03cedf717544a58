#pragma once

#include "ui/widgets/card.h"

class QPushButton;

namespace framelens::ui {

class Label;
class ReasonPrompt;
struct Picker;

/// The selected scene's response time, how finely it is known, its status, and what the keys do
/// next.
class ResultCard : public Card {
    Q_OBJECT

public:
    explicit ResultCard(Picker& picker);

    /// Includes an excluded scene again; for any other, asks why it is to be excluded.
    void toggleExclusion();

private:
    void refresh();
    void showLoad();
    void showAdvice();
    QString nextStep() const;

    Picker& m_picker;
    Label* m_title;
    Label* m_value;
    Label* m_unit;
    Label* m_details;
    Label* m_load;
    Label* m_resolution;
    Label* m_status;
    Label* m_advice;
    QPushButton* m_accept;
    ReasonPrompt* m_reason;
};

} // namespace framelens::ui
