#pragma once

#include <QComboBox>

#include <functional>
#include <optional>
#include <set>

namespace framelens::ui {

class EntryField;

/// A small drop-down list. It shortens a text that is too long in its middle, where streams' names
/// differ least, and lets no stray turn of the wheel change the figures.
class Choice : public QComboBox {
public:
    Choice(const QString& objectName, const QString& name, const QString& explanation);

    QSize minimumSizeHint() const override;
    void showPopup() override;

protected:
    void wheelEvent(QWheelEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
};

/// Offers no rate, the usual ones, and "Other…", which turns the list into a field to type one in.
class RateChoice : public QWidget {
    Q_OBJECT

public:
    struct Rates {
        std::set<double> usual;
        double least = 0;
        double most = 0;
        QString unit; ///< It may be typed too.
        std::function<QString(double)> text;
    };

    RateChoice(Choice* list, Rates rates);

    /// `noneText` is the entry that stands for no rate.
    void setRate(std::optional<double> rate, const QString& noneText);
    void cancelTyping();

Q_SIGNALS:
    void chosen(std::optional<double> rate);
    /// What was typed is no number from `least` to `most`.
    void refused(const QString& typed);

private:
    void choose(int index);
    void takeTyped(const QString& text);

    Choice* m_list;
    EntryField* m_field;
    Rates m_rates;
    int m_current = 0; ///< To go back to from "Other…".
};

} // namespace framelens::ui
