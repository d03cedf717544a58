#include "ui/compare/table/row_model.h"

#include "framelens/app/compare_text.h"
#include "ui/compare/verdict_style.h"
#include "ui/theme/theme.h"
#include "ui/widgets/qt_text.h"

#include <QFontMetrics>

#include <algorithm>
#include <cmath>

namespace framelens::ui {
namespace {

bool hasChanged(const app::Row& row) {
    return row.verdict == app::Verdict::Worse || row.verdict == app::Verdict::Better;
}

/// Fits the rows that changed, if any did. At least 10%, so that a trifle looks like one; at most
/// 100%, so that a count that went from 1 to 9 does not flatten the rest.
double reachOf(std::span<const app::Row> rows) {
    const bool anyChanged = std::ranges::any_of(rows, hasChanged);
    double reach = 10;
    for (const app::Row& row : rows) {
        if (anyChanged && !hasChanged(row)) {
            continue;
        }
        const double shift = row.difference.shift;
        const auto interval = row.difference.interval.value_or(metrics::Interval{shift, shift});
        for (const double end : {interval.low, interval.high}) {
            reach = std::max(reach, std::abs(row.percent(end).value_or(0)));
        }
    }
    return std::min(reach, 100.0);
}

QString directionText(metrics::Better better) {
    return better == metrics::Better::Higher ? QObject::tr("Higher is better.")
                                             : QObject::tr("Lower is better.");
}

QVariant alignmentOf(int column) {
    Qt::Alignment across = Qt::AlignRight;
    if (column == RowModel::Name || column == RowModel::Verdict) {
        across = Qt::AlignLeft;
    } else if (column == RowModel::Interval || column == RowModel::Runs) {
        across = Qt::AlignHCenter;
    }
    return (across | Qt::AlignVCenter).toInt();
}

} // namespace

void RowModel::setComparison(const app::Comparison& comparison,
                             const std::optional<app::Subject>& only) {
    const auto isWanted = [&only](const app::Row& row) { return !only || row.subject == *only; };
    beginResetModel();
    m_rows.clear();
    std::ranges::copy_if(comparison.rows, std::back_inserter(m_rows), isWanted);
    m_judgedCount = static_cast<int>(m_rows.size());
    m_reach = reachOf(m_rows);
    std::ranges::copy_if(comparison.context, std::back_inserter(m_rows), isWanted);
    m_usesEveryRun = std::ranges::all_of(comparison.rows, [&](const app::Row& row) {
        return row.baseline.values.size() == comparison.baseline->members.size() &&
               row.candidate.values.size() == comparison.candidate->members.size();
    });
    m_baselineName = toQt(comparison.baseline->name);
    m_candidateName = toQt(comparison.candidate->name);
    endResetModel();
}

int RowModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int RowModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant RowModel::data(const QModelIndex& index, int role) const {
    switch (role) {
    case Qt::DisplayRole:
        return textOf(index);
    case Qt::ToolTipRole:
        return plainTip(tipOf(index));
    case Qt::TextAlignmentRole:
        return alignmentOf(index.column());
    default:
        return {};
    }
}

QVariant RowModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal) {
        return {};
    }
    const bool isTested = std::ranges::any_of(
        m_rows, [](const app::Row& row) { return row.difference.interval.has_value(); });
    if (role == Qt::DisplayRole) {
        const auto fitted = [this](const QString& name) {
            return QFontMetrics(theme::font(theme::TextSize::Body))
                .elidedText(name, Qt::ElideMiddle, m_roomForName);
        };
        return QStringList{tr("Metric"),
                           fitted(m_baselineName),
                           fitted(m_candidateName),
                           tr("Change"),
                           "%",
                           isTested ? tr("95% interval") : tr("Size of the change"),
                           tr("Runs"),
                           tr("Verdict")}
            .at(section);
    }
    if (role == Qt::ToolTipRole) {
        return plainTip(QStringList{
            tr("Every metric that both sides have, worst first."),
            tr("The median run of the baseline, %1.").arg(m_baselineName),
            tr("The median run of the candidate, %1.").arg(m_candidateName),
            tr("The median of the differences between each candidate run and each baseline run. "
               "It need not be the difference of the two medians."),
            tr("The change, as a share of the baseline’s median."),
            tr("A dot is the change, and the line through it the 95% interval. With too few runs "
               "for that, a grey bar shows only its size. The column spans ±%1%, and an arrow goes "
               "beyond it.")
                .arg(std::round(m_reach)),
            tr("How many runs the baseline and the candidate have for the row."),
            tr("Worse or better when the 95% interval does not include zero.")}
                            .at(section));
    }
    return role == Qt::TextAlignmentRole ? alignmentOf(section) : QVariant();
}

QString RowModel::textOf(const QModelIndex& index) const {
    const app::Row& row = m_rows.at(index.row());
    switch (index.column()) {
    case Name:
        return toQt(app::rowLabel(row));
    case Baseline:
        return toQt(app::quantityText(row.quantity, row.difference.baseline));
    case Candidate:
        return toQt(app::quantityText(row.quantity, row.difference.candidate));
    case Change:
        return toQt(app::changeText(row.quantity, row.difference.shift));
    case Percent:
        return toQt(app::percentText(row));
    case Interval:
        return toQt(app::intervalText(row));
    case Runs:
        return QString("%1 / %2").arg(row.baseline.values.size()).arg(row.candidate.values.size());
    default:
        return isContext(index.row())
                   ? tr("Not judged")
                   : withShape(toQt(app::verdictText(row)), row.verdict, isDoubted(row));
    }
}

QString RowModel::tipOf(const QModelIndex& index) const {
    const app::Row& row = m_rows.at(index.row());
    if (index.column() == Name || isContext(index.row())) {
        return toQt(app::rowLabel(row) + "\n" + row.quantity.explanation);
    }
    const QString interval = row.difference.interval
                                 ? tr("95% interval: %1\n").arg(toQt(app::intervalText(row)))
                                 : QString();
    return interval + toQt(app::evidenceText(row)) + '\n' + directionText(row.quantity.better);
}

} // namespace framelens::ui
