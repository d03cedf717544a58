#include "ui/session/fps/choice.h"

#include "ui/session/timeline/entry_field.h"
#include "ui/theme/theme.h"
#include "ui/widgets/qt_text.h"

#include <QAbstractItemView>
#include <QBoxLayout>
#include <QStylePainter>
#include <QWheelEvent>

namespace framelens::ui {

using theme::grid;

Choice::Choice(const QString& objectName, const QString& name, const QString& explanation) {
    setObjectName(objectName);
    setAccessibleName(name);
    setToolTip(plainTip(explanation));
    setFont(theme::font(theme::TextSize::Small));
    setFocusPolicy(Qt::TabFocus);
    setSizeAdjustPolicy(AdjustToContents);
    setMaxVisibleItems(16);
    setMaximumWidth(33 * grid);
    view()->setTextElideMode(Qt::ElideMiddle);
}

QSize Choice::minimumSizeHint() const {
    return sizeHint().boundedTo({20 * grid, QWIDGETSIZE_MAX});
}

void Choice::showPopup() {
    view()->setMinimumWidth(std::min(view()->sizeHintForColumn(0) + 24, 90 * grid));
    QComboBox::showPopup();
}

void Choice::wheelEvent(QWheelEvent* event) {
    event->ignore();
}

void Choice::paintEvent(QPaintEvent*) {
    QStylePainter painter(this);
    QStyleOptionComboBox option;
    initStyleOption(&option);
    const QRect field =
        style()->subControlRect(QStyle::CC_ComboBox, &option, QStyle::SC_ComboBoxEditField, this);
    option.currentText = fontMetrics().elidedText(currentText(), Qt::ElideMiddle, field.width());
    painter.drawComplexControl(QStyle::CC_ComboBox, option);
    painter.drawControl(QStyle::CE_ComboBoxLabel, option);
}

RateChoice::RateChoice(Choice* list, Rates rates)
    : m_list(list), m_field(new EntryField), m_rates(std::move(rates)) {
    m_field->setAccessibleName(tr("Other rate in %1").arg(m_rates.unit));
    m_field->setPlaceholderText(m_rates.unit);
    m_field->setFont(list->font());
    m_field->hide();
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(m_list);
    row->addWidget(m_field);

    connect(m_list, &QComboBox::activated, this, &RateChoice::choose);
    connect(m_field, &EntryField::committed, this, &RateChoice::takeTyped);
    connect(m_field, &EntryField::ended, this, [this] {
        m_field->hide();
        m_list->setCurrentIndex(m_current);
        m_list->show();
    });
}

void RateChoice::setRate(std::optional<double> rate, const QString& noneText) {
    std::set<double> offered = m_rates.usual;
    if (rate) {
        offered.insert(*rate);
    }
    m_list->clear();
    m_list->addItem(noneText);
    m_current = 0;
    for (const double each : offered) {
        m_current = each == rate ? m_list->count() : m_current;
        m_list->addItem(m_rates.text(each), each);
    }
    m_list->addItem(tr("Other…"));
    m_list->setCurrentIndex(m_current);
}

void RateChoice::cancelTyping() {
    m_field->cancel();
}

void RateChoice::choose(int index) {
    if (index + 1 < m_list->count()) {
        Q_EMIT chosen(index == 0 ? std::nullopt
                                 : std::optional(m_list->itemData(index).toDouble()));
        return;
    }
    m_field->setFixedSize(m_list->size());
    m_list->hide();
    m_field->begin({});
}

void RateChoice::takeTyped(const QString& text) {
    const std::optional<double> rate =
        typedNumber(QString(text).remove(m_rates.unit, Qt::CaseInsensitive));
    if (rate && *rate >= m_rates.least && *rate <= m_rates.most) {
        Q_EMIT chosen(rate);
    } else if (!text.isEmpty()) {
        Q_EMIT refused(text);
    }
}

} // namespace framelens::ui
