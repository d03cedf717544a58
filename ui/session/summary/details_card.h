#pragma once

#include "framelens/core/annotations.h"
#include "ui/widgets/card.h"

class QFormLayout;
class QLineEdit;

namespace framelens::ui {

class SessionState;

/// The session's labels and note, each saved as soon as its field is left.
class DetailsCard : public Card {
    Q_OBJECT

public:
    explicit DetailsCard(SessionState& state);

    void focusFirstField();

private:
    struct Field {
        QLineEdit* editor;
        std::function<QString(const Labels&)> read;
    };

    void addText(const QString& name, const QString& example, std::string Labels::* label);
    void addField(const QString& name, const QString& example,
                  std::function<QString(const Labels&)> read,
                  std::function<void(Labels&, const QString&)> write);
    void showLabels(bool keepTyping);

    SessionState& m_state;
    QFormLayout* m_form;
    std::vector<Field> m_fields;
};

} // namespace framelens::ui
