#include "ui/session/drops/bug_reporter.h"

#include "ui/session/drops/nearest_picture.h"
#include "ui/state/workbench.h"
#include "ui/widgets/chart_export.h"
#include "ui/widgets/qt_text.h"

#include <QBuffer>
#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace framelens::ui {
namespace {

QByteArray pngOf(const QImage& image) {
    QBuffer buffer;
    image.save(&buffer, "PNG");
    return buffer.data();
}

} // namespace

BugReporter::BugReporter(Workbench& workbench, QObject* parent)
    : QObject(parent), m_workbench(workbench), m_loader(workbench, PictureLoader::Quality::Large) {
    workbench.status().watchFailures(m_jobs);
    connect(&m_loader, &PictureLoader::loaded, this, &BugReporter::takePicture);
    connect(&workbench.session(), &SessionState::sessionChanged, this, &BugReporter::abandon);
}

void BugReporter::copy(QWidget& chart, const std::optional<app::Drop>& drop) {
    abandon();
    SessionState& state = m_workbench.session();
    state.flushEdits();
    const Viewport& view = state.view();
    const TimeRange range = drop ? drop->episode.range : view.selection().value_or(view.visible());
    const Nanos moment =
        drop ? drop->episode.worstAt : std::clamp(view.cursor(), range.start, range.end);
    m_sheet = {.chart = chartPicture(chart), .quarterTurns = view.quarterTurns()};
    m_jobs.submit([session = state.session(), review = state.review(), drop,
                   range](const Task&) { return report::bugReport(session, review, drop, range); },
                  [this, moment, range](report::BugReport report) {
                      m_sheet.report = std::move(report);
                      awaitPicture(moment, range);
                  });
}

void BugReporter::awaitPicture(Nanos moment, TimeRange subject) {
    const Session& session = m_workbench.session().session();
    const std::optional<PictureLoader::Source> source = pictureSource(session);
    const std::optional<NearestPicture> nearest = nearestPicture(session, moment, subject);
    if (!source || !nearest) {
        finish();
        return;
    }
    m_sheet.pictureCaption = nearest->caption();
    m_sheet.report.facts.push_back({"Picture", nearest->description().toStdString()});
    m_awaited = nearest->picture.number;
    m_loader.setSource(*source);
    m_loader.want({nearest->picture.number});
}

void BugReporter::takePicture(int number) {
    if (number == m_awaited) {
        m_awaited.reset();
        m_sheet.picture = m_loader.picture(number);
        finish();
    }
}

void BugReporter::finish() {
    const bool lacksPicture = m_sheet.picture.isNull() && !m_sheet.pictureCaption.isEmpty();
    const QImage illustration = illustrationOf(m_sheet);
    const QImage image = withFacts(illustration, m_sheet.report.facts);
    m_jobs.submit(
        [report = m_sheet.report, illustration, image](const Task&) {
            const QByteArray png = pngOf(illustration);
            return std::pair(toQt(report.html({png.begin(), png.end()})), pngOf(image));
        },
        [this, lacksPicture, text = toQt(m_sheet.report.text()),
         image](const std::pair<QString, QByteArray>& encoded) {
            auto* data = new QMimeData;
            data->setImageData(image);
            data->setText(text);
            data->setHtml(encoded.first);
            // Otherwise Qt encodes it on this thread, at each paste.
            data->setData("image/png", encoded.second);
            QGuiApplication::clipboard()->setMimeData(data);
            m_workbench.status().notify(
                lacksPicture ? tr("Copied for a bug report, without the picture: it is unreadable.")
                             : tr("Copied for a bug report: %1").arg(text.section('\n', 0, 0)));
            abandon();
        });
}

void BugReporter::abandon() {
    m_jobs.cancelAll();
    m_loader.release();
    m_awaited.reset();
    m_sheet = {};
}

} // namespace framelens::ui
