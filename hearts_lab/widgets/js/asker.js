// A request to Python that isn't a table's. It says if no answer comes, and asks a new kernel again.

const ANSWER_TIME = 1500;

export class Asker {
  #line;
  #status;
  #watchdog = 0;
  /** @type {[object, ArrayBuffer[]] | null} */
  #unanswered = null;

  /**
   * @param {import("./line.js").Line} line
   * @param {HTMLElement} status - where to say that Python isn't answering
   * @param {(answer: any) => void} answered
   */
  constructor(line, status, answered) {
    this.#line = line;
    this.#status = status;
    line.onMessage = (answer) => {
      this.close();
      this.#unanswered = null;
      status.textContent = "";
      answered(answer);
    };
    line.onAdvice = () => this.#unanswered && (status.textContent = line.advice);
    line.onWoken = () => this.#unanswered && this.ask(...this.#unanswered);
  }

  /**
   * @param {object} request
   * @param {ArrayBuffer[]} [files]
   */
  ask(request, files = []) {
    this.#unanswered = [request, files];
    this.#status.textContent = "";
    this.close();
    const time = this.#line.send(request, files) ? ANSWER_TIME : 0;
    const report = () => (this.#status.textContent = this.#line.reportSilence());
    this.#watchdog = window.setTimeout(report, time);
  }

  close() {
    clearTimeout(this.#watchdog);
  }
}
