package org.wirebench.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;
import org.wirebench.result.RunFolder;

class HtmlReportIT {
    @TempDir
    static Path temp;

    private static ChromeDriver browser;
    private String page;

    @BeforeAll
    static void start() {
        browser = Browser.open(temp.resolve("profile"));
    }

    @AfterAll
    static void stop() {
        if (browser != null) {
            browser.quit();
        }
    }

    @BeforeEach
    void open() throws IOException {
        resize(1300);
        open(Charted.of(2, 8).html());
    }

    @AfterEach
    void nothingWentWrongOrOut() throws IOException {
        assertThat(browser.manage().logs().get(LogType.BROWSER).getAll()).isEmpty();
        assertThat(browser.getTitle()).isEqualTo("Wirebench report");
        assertThat(browser.findElements(By.tagName("img"))).isEmpty();
        List<String> requests = new ArrayList<>();
        for (LogEntry entry : browser.manage().logs().get(LogType.PERFORMANCE)) {
            JsonNode event = new ObjectMapper().readTree(entry.getMessage()).get("message");
            if (event.get("method").asText().equals("Network.requestWillBeSent")
                    && event.at("/params/documentURL").asText().equals(page)) {
                requests.add(event.at("/params/request/url").asText());
            }
        }
        assertThat(requests).filteredOn(url -> !url.startsWith("data:")).containsExactly(page);
    }

    @Test
    void opensWithTheFindingAndDrawsEveryChart() {
        assertThat(text("#answer")).contains("By p99.99: " + Charted.SCRIPT + " (1.00us)");
        assertThat(count("#percentiles path")).isGreaterThan(40);
        assertThat(text("#percentiles")).contains("p99.999", "budget p99.99<50us", "the floor");
        assertThat(count("#tradeoffs path")).isGreaterThan(39);
        assertThat(count("#time path")).isGreaterThan(3 * 24);
        assertThat(text("#time")).contains("GC pause");
        assertThat(text("#dumps")).contains("FE FE FE");
        assertThat(text("#command")).isEqualTo("java -jar benchmarks.jar 'sbe|raw.*'");
    }

    @Test
    void sortsByAnyColumnWithMissingFiguresLast() {
        assertThat(codecs()).startsWith(Charted.SCRIPT, Charted.FORMULA).endsWith("noop", "refuser", "latecomer");
        WebElement heading = browser.findElement(By.xpath("//th/button[.='p99.99']"));
        heading.click();
        assertThat(codecs()).startsWith("noop", Charted.SCRIPT);
        browser.findElement(By.xpath("//th/button[.='p99.99']")).click();
        assertThat(codecs()).startsWith("fix", "hessian").endsWith("noop", "refuser", "latecomer");
    }

    @Test
    void setsLikeBesideLike() {
        browser.findElement(By.xpath("//select[@id='driver']/option[.='reflection']"))
                .click();
        assertThat(codecs()).contains("jackson", "kryo", "noop").doesNotContain("sbe", "thrift");
        browser.findElement(By.xpath("//select[@id='newField']/option[.='no']")).click();
        assertThat(codecs()).containsExactly("kryo", "noop");
        assertThat(text("#legend")).isEqualTo("kryo");
    }

    @Test
    void filtersRowsAndChoosesAPayload() {
        browser.findElement(By.id("filter")).sendKeys("unsupported");
        assertThat(codecs()).containsExactly("refuser");
        assertThat(text("#rows tbody")).contains(Charted.SCRIPT);
        browser.findElement(By.id("filter")).sendKeys(Keys.chord(Keys.CONTROL, "a"), "kryo-compatible");
        browser.findElement(By.id("all")).click();
        assertThat(codecs()).containsExactly("kryo-compatible", "kryo-compatible");
        browser.findElement(By.cssSelector("#select-payload option:nth-child(2)"))
                .click();
        assertThat(text("#group")).startsWith(Charted.SCRIPT + ", roundtrip");
    }

    @Test
    void pointingAtACodecBringsItsLineForward() throws InterruptedException {
        String thick = "#percentiles path[stroke-width='3.5']";
        assertThat(count(thick)).isZero();
        new Actions(browser)
                .moveToElement(browser.findElement(By.cssSelector("#legend button:nth-child(5)")))
                .perform();
        for (int waited = 0; waited < 50 && count(thick) == 0; waited++) {
            Thread.sleep(100);
        }
        assertThat(count(thick)).isOne();
    }

    @Test
    void fitsAPhoneAndTurnsDark() {
        resize(360);
        browser.findElement(By.id("theme")).click();
        assertThat(browser.executeScript("return document.documentElement.scrollWidth <= 360"))
                .isEqualTo(true);
        assertThat(browser.findElement(By.tagName("body")).getCssValue("background-color"))
                .contains("18, 22, 28");
    }

    @Test
    void answersOnTheFirstScreenWhoseTailIsGarbageCollection() throws IOException {
        resize(1280);
        openReference("default");
        assertThat(codecs()).hasSize(22);
        List<String> marked = texts("td.codec:has(.tag) .name");
        assertThat(marked).contains("jackson").doesNotContain("sbe");
        assertThat(text("#answer dt:nth-of-type(3) + dd"))
                .startsWith("Garbage collection sets the tail of")
                .contains(marked);
        assertThat(edge("#answer", "bottom")).isLessThan(700);
        assertThat(headingsInView()).contains("B/op", "GC max");
    }

    @Test
    void aSharedRankIsTrueInAnyOrder() throws IOException {
        openReference("default");
        Map<String, String> before = places();
        browser.findElement(By.xpath("//th/button[.='bytes']")).click();
        assertThat(places()).isEqualTo(before).doesNotContainValue("=");
        assertThat(before.get("sbe")).isNotEqualTo(before.get("snakeyaml"));
        before.values().stream()
                .filter(place -> place.matches("=?\\d+"))
                .forEach(place -> assertThat(Collections.frequency(before.values(), place) > 1)
                        .isEqualTo(place.startsWith("=")));
    }

    @ParameterizedTest
    @ValueSource(strings = {"wire", "text", "decode"})
    void theFilterMatchesNamesAndConditionsAndNoCaveat(String word) throws IOException {
        openReference(word.equals("decode") ? "zero-copy" : "all-codecs");
        browser.findElements(By.id("all")).stream()
                .filter(WebElement::isDisplayed)
                .forEach(WebElement::click);
        browser.findElement(By.id("filter")).sendKeys(word);
        List<String> groups = texts("td.codec + td");
        List<String> codecs = codecs();
        assertThat(IntStream.range(0, codecs.size()).mapToObj(i -> codecs.get(i) + " " + groups.get(i)))
                .isNotEmpty()
                .allMatch(row -> row.contains(word));
    }

    @Test
    void threePressesIsolateTwoCodecsAndOneTooltipReadsBoth() throws IOException, InterruptedException {
        openReference("default");
        browser.findElement(By.id("only")).click();
        legend("sbe").click();
        legend("jackson").click();
        assertThat(count("#percentiles path[stroke-width='2.5'], #percentiles path[stroke-width='3.5']"))
                .isEqualTo(2);
        assertThat(count("#percentiles path[stroke-width='1']:not([stroke-dasharray])"))
                .as("at most the floor")
                .isLessThan(2);
        for (String measure : List.of("own", "observed", "response")) {
            browser.findElement(By.cssSelector("[name=measure][value=" + measure + "]"))
                    .click();
            assertThat(pointAt("percentiles", 0.72))
                    .contains(measure + " p99.99jackson: ", "sbe: ")
                    .doesNotContain("boon");
        }
    }

    @Test
    void aTapFadesNoLineAndAPhoneSeesLatency() throws IOException, InterruptedException {
        resize(390);
        browser.executeCdpCommand("Emulation.setTouchEmulationEnabled", Map.of("enabled", true));
        try {
            openReference("default");
            WebElement button = legend("raw-wire-8bit");
            browser.executeScript("arguments[0].scrollIntoView({block: 'center'})", button);
            Map<?, ?> at = (Map<?, ?>) browser.executeScript(
                    "const box = arguments[0].getBoundingClientRect(); return {x: box.x + 9, y: box.y + 9}", button);
            String pressed = button.getDomAttribute("aria-pressed");
            browser.executeCdpCommand(
                    "Input.dispatchTouchEvent", Map.of("type", "touchStart", "touchPoints", List.of(at)));
            browser.executeCdpCommand("Input.dispatchTouchEvent", Map.of("type", "touchEnd", "touchPoints", List.of()));
            Thread.sleep(700);
            assertThat(legend("raw-wire-8bit").getDomAttribute("aria-pressed")).isNotEqualTo(pressed);
            assertThat(
                            count(
                                    "#percentiles path[stroke-width='3.5'], #percentiles path[stroke-opacity^='0.0'], #percentiles path[stroke-opacity='0.1']"))
                    .isZero();
            assertThat(headingsInView()).anyMatch(heading -> heading.startsWith("response p"));
        } finally {
            browser.executeCdpCommand("Emulation.setTouchEmulationEnabled", Map.of("enabled", false));
        }
    }

    @Test
    void timeShowsEveryPauseAndMarksTheWorst() throws IOException, InterruptedException {
        openReference("large-struct");
        assertThat(browser.executeScript("""
         return traced().flatMap((row) => {
           const { yAxis, series } = timeChart(row);
           return series.flatMap((each) => each.data).filter((point) => point.value?.[1] && (point.value[1] < yAxis.min || point.value[1] > yAxis.max));
         }).length""")).isEqualTo(0L);
        assertThat(text("#time")).contains("worst: ");
        assertThat(pointAt("time", 0.5))
                .containsPattern("at [\\d.]+ s, in fork \\d")
                .contains("cause");
    }

    @Test
    void everyEndLabelIsInsideTheChartAndJoinedToItsLine() throws IOException {
        openReference("rate-10k");
        while (count("#legend [aria-pressed=false]") > 0) {
            browser.findElement(By.cssSelector("#legend [aria-pressed=false]")).click();
        }
        assertThat((List<?>) browser.executeScript("""
         const chart = charts.percentiles;
         const { series, graphic: [{ elements }] } = chart.getOption();
         const labels = elements.filter((each) => each.type === "text");
         return labels.map((label, i) => {
           const end = chart.convertToPixel("grid", series.find((line) => line.name === label.style.text.replace(/.*\\((.*)\\)/, "$1")).data.at(-1));
           const [start] = elements[2 * i].shape.points;
           return Math.hypot(start[0] - end[0], start[1] - end[1]) < 1.5 && label.y > 6 && label.y < chart.getHeight() - 6 && (!i || label.y - labels[i - 1].y > 11);
         })""")).hasSize(9).allMatch(Boolean.TRUE::equals);
    }

    @Test
    void headingsAndChosenCodecsStayAndTheChartFitsThePaper() {
        browser.executeScript("document.querySelector('.scroll').scrollTop = 600");
        assertThat(edge("#rows th", "top")).isCloseTo(edge(".scroll", "top"), within(2.0));
        legend("kryo").click();
        List<String> chosen = texts("#legend [aria-pressed=true]");
        browser.findElement(By.cssSelector("#select-payload option:nth-child(2)"))
                .click();
        assertThat(texts("#legend [aria-pressed=true]")).isEqualTo(chosen);
        // A printer narrows the page and gives the scripts no time to draw again.
        browser.executeCdpCommand("Emulation.setEmulatedMedia", Map.of("media", "print"));
        try {
            browser.executeScript("document.body.style.width = '700px'; document.body.style.margin = 0");
            assertThat(edge("#percentiles svg", "right")).isBetween(600.0, 700.0);
            assertThat(browser.executeScript(
                            "return document.querySelector('#percentiles svg').viewBox.baseVal.width > 1000"))
                    .isEqualTo(true);
        } finally {
            browser.executeCdpCommand("Emulation.setEmulatedMedia", Map.of("media", ""));
        }
    }

    @Test
    void ratiosAndHighestRatesHavePicturesWhereARunHasThem() throws IOException {
        assertThat(browser.findElement(By.id("ratios")).isDisplayed()).isFalse();
        assertThat(browser.findElement(By.id("rates")).isDisplayed()).isFalse();
        open(Charted.of(1, 2).withRatioAndRate().html());
        assertThat(text("#ratios")).contains("json-wire", "1.10\u00D7");
        assertThat(text("#rates")).contains("json-wire", "1.2M");
    }

    private void openReference(String name) throws IOException {
        RunFolder folder = RunFolder.at(Path.of("results", "reference", name));
        open(Reports.render(folder, folder.read()).get(Reports.HTML_FILE));
    }

    private static WebElement legend(String codec) {
        return browser.findElement(By.xpath("//*[@id='legend']/button[.='" + codec + "']"));
    }

    /** The tooltip that shows with the mouse so far across a chart, and near its top. */
    private static String pointAt(String chart, double share) throws InterruptedException {
        WebElement element = browser.findElement(By.id(chart));
        browser.executeScript("arguments[0].scrollIntoView({block: 'center'})", element);
        new Actions(browser)
                .moveToElement(element, (int) ((share - 0.5) * element.getSize().width), -100)
                .moveByOffset(-3, 0)
                .perform();
        Thread.sleep(400);
        return text("#" + chart + " .reading");
    }

    private static Map<String, String> places() {
        List<String> places = texts("tbody td:first-child");
        List<String> codecs = codecs();
        return IntStream.range(0, codecs.size()).boxed().collect(Collectors.toMap(codecs::get, places::get));
    }

    private static List<String> headingsInView() {
        return strings(
                "return [...document.querySelectorAll('th')].filter(th => th.getBoundingClientRect().right <= document.querySelector('.scroll').getBoundingClientRect().right).map(th => th.textContent)");
    }

    private static List<String> texts(String selector) {
        return strings("return [...document.querySelectorAll(arguments[0])].map(node => node.textContent)", selector);
    }

    private static List<String> strings(String script, Object... arguments) {
        return ((List<?>) browser.executeScript(script, arguments))
                .stream().map(String::valueOf).toList();
    }

    private static double edge(String selector, String side) {
        return ((Number) browser.executeScript(
                        "return document.querySelector(arguments[0]).getBoundingClientRect()[arguments[1]]",
                        selector,
                        side))
                .doubleValue();
    }

    private void open(String html) throws IOException {
        page = Files.writeString(Files.createTempFile(temp, "report", ".html"), html)
                .toUri()
                .toString();
        browser.get(page);
    }

    private static void resize(int width) {
        browser.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", 900, "deviceScaleFactor", 1, "mobile", false));
    }

    private static List<String> codecs() {
        return texts("td.codec .name");
    }

    private static String text(String selector) {
        return browser.findElement(By.cssSelector(selector)).getDomProperty("textContent");
    }

    private static long count(String selector) {
        return (Long) browser.executeScript("return document.querySelectorAll(arguments[0]).length", selector);
    }
}
