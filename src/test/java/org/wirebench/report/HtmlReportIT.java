package org.wirebench.report;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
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
        assertThat(text("#finding")).startsWith(Charted.SCRIPT + " has the lowest p99.99, 1.00us");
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
        assertThat(codecs()).startsWith("thrift", "avro").endsWith("noop", "refuser", "latecomer");
    }

    @Test
    void filtersRowsAndChoosesAPayload() {
        browser.findElement(By.id("filter")).sendKeys("unsupported");
        assertThat(codecs()).containsExactly("refuser");
        assertThat(text("#rows tbody")).contains(Charted.SCRIPT);
        browser.findElement(By.id("filter")).sendKeys(Keys.chord(Keys.CONTROL, "a"), "kryo");
        browser.findElement(By.id("all")).click();
        assertThat(codecs()).containsExactly("kryo", "kryo");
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
    void drawsARealRunWithItsCauses() throws IOException {
        RunFolder folder = RunFolder.at(Path.of("results", "reference", "default"));
        open(Reports.render(folder, folder.read()).get(Reports.HTML_FILE));
        assertThat(text("#causes")).contains("jackson", "Neither");
        assertThat(codecs()).hasSize(22);
        assertThat(text("#rows thead"))
                .contains("own p99.99", "response p99.999", "observed p99.99")
                .doesNotContain("est.");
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
        return ((List<?>)
                        browser.executeScript(
                                "return [...document.querySelectorAll('td.codec')].map(td => (td.querySelector('summary') ?? td).textContent)"))
                .stream().map(String::valueOf).toList();
    }

    private static String text(String selector) {
        return browser.findElement(By.cssSelector(selector)).getDomProperty("textContent");
    }

    private static long count(String selector) {
        return (Long) browser.executeScript("return document.querySelectorAll(arguments[0]).length", selector);
    }
}
