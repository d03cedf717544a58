#include "ui/report/pdf.h"

#include "ui/report/pdf_painting.h"
#include "ui/report/pdf_strips.h"
#include "ui/widgets/qt_text.h"

#include <QBuffer>
#include <QGuiApplication>
#include <QLoggingCategory>
#include <QPainter>
#include <QPdfWriter>

#include <array>
#include <span>

namespace framelens::ui {
namespace {

using pdf::Strip;
using report::pageWidth;

constexpr double margin = 56;
constexpr double paperWidth = pageWidth + 2 * margin;
constexpr double pageHeight = paperWidth * 297 / 210 - 2 * margin - 12;

struct Page {
    const report::Part* part;
    std::vector<Strip> strips;
};

/// With those that must share its page.
double heightWithFollowers(std::span<const Strip> strips) {
    double height = 0;
    for (const Strip& strip : strips) {
        height += strip.height;
        if (!strip.keepsWithNext) {
            break;
        }
    }
    return height;
}

std::vector<Page> pagesOf(const report::Part& part) {
    const std::vector<Strip> strips = pdf::stripsOf(part);
    std::vector<Page> pages{{&part}};
    double used = 0;
    for (std::size_t i = 0; i < strips.size(); ++i) {
        const Strip& strip = strips[i];
        const double together = heightWithFollowers(std::span(strips).subspan(i));
        const double needed = together <= pageHeight / 2 ? together : strip.height;
        if (strip.paint && used > 0 && used + needed > pageHeight) {
            pages.push_back({&part});
            used = 0;
            if (strip.header) {
                pages.back().strips.push_back(*strip.header);
                used = strip.header->height;
            }
        }
        pages.back().strips.push_back(strip);
        used += strip.height;
    }
    return pages;
}

void paintPage(QPainter& painter, const Page& page) {
    double y = 0;
    for (const Strip& strip : page.strips) {
        if (strip.paint) {
            painter.save();
            painter.translate(0, y);
            // What is taller than a page shrinks rather than lose its end.
            const double fit = std::min(1.0, (pageHeight - y) / strip.height);
            painter.scale(fit, fit);
            strip.paint(painter);
            painter.restore();
        }
        y += strip.height;
    }
}

void paintFooter(QPainter& painter, const std::string& left, const std::string& right) {
    painter.save();
    painter.translate(0, pageHeight + 18);
    pdf::Wrapped(left, {9, report::ink::dim}, pageWidth / 2).paintLine(painter, 0);
    pdf::Wrapped(right, {9, report::ink::dim, false, report::Align::Right}, pageWidth)
        .paintLine(painter, 0);
    painter.restore();
}

Bytes render(const report::Document& document, const Task& task) {
    std::vector<Page> pages;
    for (const report::Part& part : document.parts) {
        task.checkpoint();
        std::ranges::move(pagesOf(part), std::back_inserter(pages));
    }

    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setPageSize(QPageSize(QPageSize::A4));
    writer.setPageMargins({});
    writer.setTitle(toQt(document.parts.at(0).title));
    writer.setCreator("FrameLens");

    QPainter painter(&writer);
    const double scale = writer.width() / paperWidth;
    painter.scale(scale, scale);
    painter.translate(margin, margin);
    for (std::size_t i = 0; i < pages.size(); ++i) {
        task.report(static_cast<double>(i) / static_cast<double>(pages.size()));
        if (i > 0) {
            writer.newPage();
        }
        paintPage(painter, pages[i]);
        paintFooter(painter, pages[i].part->title,
                    document.footer + " · Page " + std::to_string(i + 1) + " of " +
                        std::to_string(pages.size()));
    }
    painter.end();
    return {buffer.data().begin(), buffer.data().end()};
}

} // namespace

Bytes renderPdf(const report::Document& document, const Task& task) {
    if (QCoreApplication::instance() != nullptr) {
        return render(document, task);
    }
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME"); // A desktop's theme would look for the display.
    // Qt would warn of the desktop session that a build machine lacks.
    QLoggingCategory::setFilterRules("default.warning=false");
    std::string name = "framelens";
    std::array<char*, 2> arguments{name.data(), nullptr};
    int count = 1;
    const QGuiApplication application(count, arguments.data());
    return render(document, task);
}

} // namespace framelens::ui
