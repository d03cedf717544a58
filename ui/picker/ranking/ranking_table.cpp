#include "ui/picker/ranking/ranking_table.h"

#include "framelens/app/score.h"
#include "framelens/core/text.h"
#include "ui/picker/load/load_text.h"
#include "ui/theme/theme.h"
#include "ui/widgets/qt_text.h"

#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>

#include <array>

namespace framelens::ui {
namespace {

using namespace metrics;

constexpr std::array partKeys{speedIndexKey, firstPaintKey, layoutLoadKey, cpuStableKey,
                              renderAfterDownloadKey};
constexpr int detailRole = Qt::UserRole;

Qt::Alignment sideOf(int column) {
    return column < RankingTable::Runs ? Qt::AlignLeft : Qt::AlignRight;
}

/// A cell's text, over a dim detail.
class TwoLines : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const theme::Colors& colors = theme::colors();
        painter->save();
        if (option.state.testFlag(QStyle::State_Selected)) {
            painter->fillRect(option.rect, colors.raised);
        }
        painter->fillRect(QRect(option.rect.topLeft(), QSize(option.rect.width(), 1)), colors.line);
        const QRect room = option.rect.adjusted(6, 6, -6, -5);
        const auto write = [&](int role, const QFont& font, QColor color, Qt::Alignment level) {
            painter->setFont(font);
            painter->setPen(color);
            painter->drawText(room, static_cast<int>(sideOf(index.column()) | level),
                              painter->fontMetrics().elidedText(index.data(role).toString(),
                                                                Qt::ElideRight, room.width()));
        };
        const bool leads =
            index.column() == RankingTable::App || index.column() == RankingTable::Score;
        write(Qt::DisplayRole,
              theme::font(theme::TextSize::Body, leads ? QFont::DemiBold : QFont::Normal),
              colors.text, Qt::AlignTop);
        write(detailRole, theme::font(theme::TextSize::Small), colors.dim, Qt::AlignBottom);
        painter->restore();
    }
};

QTableWidgetItem* cell(const QString& text, const QString& detail = {}, const QString& tip = {}) {
    auto* item = new QTableWidgetItem(text);
    item->setData(detailRole, detail);
    item->setData(Qt::AccessibleTextRole, dotted({text, detail}));
    item->setToolTip(plainTip(tip.isEmpty() ? dotted({text, detail}) : tip));
    return item;
}

QTableWidgetItem* scoreCell(const app::Score& score) {
    const std::optional<double> value = score.performance ? score.performance : score.partial;
    return cell(value ? toQt(numberText(*value, 1)) : "–",
                value && !score.performance ? QObject::tr("partial") : QString(),
                toQt(score.whyNone));
}

QTableWidgetItem* partCell(const app::ScorePart& part) {
    return cell(part.value ? loadMillis(*part.value) : "–",
                part.points ? QObject::tr("%1 points").arg(toQt(numberText(*part.points)))
                            : QString(),
                toQt(part.whyNoPoints));
}

} // namespace

RankingTable::RankingTable() : QTableWidget(0, FirstPart + static_cast<int>(partKeys.size())) {
    setObjectName("rankingTable");
    setAccessibleName(tr("Ranking"));
    setItemDelegate(new TwoLines(this));
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setEditTriggers(NoEditTriggers);
    setShowGrid(false);
    setTabKeyNavigation(false);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(46);
    horizontalHeader()->setSectionsClickable(false);
    horizontalHeader()->setHighlightSections(false);

    int column = 0;
    const auto head = [&](const QString& title, int width, const QString& tip = {}) {
        QTableWidgetItem* item = cell(title, {}, tip);
        item->setTextAlignment(sideOf(column) | Qt::AlignBottom);
        setHorizontalHeaderItem(column, item);
        horizontalHeader()->setSectionResizeMode(column, width > 0 ? QHeaderView::Fixed
                                                                   : QHeaderView::Stretch);
        setColumnWidth(column++, width);
    };
    head(tr("Rank"), 48);
    head(tr("App"), 0);
    head(tr("Scene"), 0);
    head(tr("Runs"), 68);
    head(tr("Score"), 64, toQt(loadQuantity(performanceScoreKey).explanation));
    for (const std::string_view key : partKeys) {
        const Quantity& quantity = loadQuantity(key);
        head(toQt(quantity.label), key == renderAfterDownloadKey ? 172 : 96,
             toQt(quantity.explanation));
    }
}

void RankingTable::setRanking(const app::Ranking& ranking) {
    setRowCount(0);
    setRowCount(static_cast<int>(ranking.standings.size()));
    int row = 0;
    for (const app::Standing& standing : ranking.standings) {
        const QString name = toQt(standing.app + ' ' + standing.version).trimmed();
        setItem(row, Rank,
                standing.rank ? cell(QString::number(*standing.rank))
                              : cell("–", {}, tr("Only scores of the same parts are ranked.")));
        setItem(row, App, cell(name.isEmpty() ? tr("No app") : name, toQt(standing.device)));
        setItem(row, Scene, cell(toQt(standing.scene), toQt(standing.scenario)));
        setItem(row, Runs,
                standing.runsLeftOut == 0
                    ? cell(QString::number(standing.runs))
                    : cell(QString::number(standing.runs),
                           tr("%1 left out").arg(standing.runsLeftOut),
                           tr("Runs that have other parts than most are left out.")));
        setItem(row, Score, scoreCell(standing.score));
        int column = FirstPart;
        for (const app::ScorePart& part : standing.score.parts) {
            setItem(row, column++, partCell(part));
        }
        ++row;
    }
}

} // namespace framelens::ui
