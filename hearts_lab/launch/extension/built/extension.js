// Made by `npm run build` from ../js. Don't edit it.
"use strict";(()=>{var SETTINGS=JSON.parse(document.getElementById("jupyter-config-data")?.textContent??"{}");function pageSetting(name){return SETTINGS[name]}var FOLDER=pageSetting("heartsLabCourse");var SCRIPT=document.currentScript.src;var SHIPPED=typeof FOLDER==="string"?fetch(new URL("shipped.json",SCRIPT),{cache:"no-cache"}).then(file=>file.json()):null;async function shippedNotebook(path){if(!SHIPPED)return null;for(const[name,notebook]of Object.entries(await SHIPPED)){if(path===pathOf(name))return notebook}return null}async function coursePages(){const notebooks=Object.entries(await SHIPPED??{});return notebooks.flatMap(([name,{page:page2}])=>page2?[{name,path:pathOf(name),page:page2}]:[])}async function glossary(){return Object.values(await SHIPPED??{}).flatMap(({terms})=>terms??[])}function pathOf(name){const folders=FOLDER.split("/").filter(part=>part&&part!==".");return[...folders,name].join("/")}function shippedCell(notebook,cell){const source=cell.model.sharedModel.getSource();return notebook.cells.find(shipped=>shipped.source===source)}var FIELDS=".jupyter-widgets:not(.hl-widget) > :is(input, textarea, select), .widget-checkbox input";var BUTTON="button.jupyter-button";function fieldsIn(output){return[...output.querySelectorAll(FIELDS)]}function labelOf(field){return field.closest(".jupyter-widgets")?.querySelector("label")?.textContent??""}function readFields(output){return fieldsIn(output).map(field=>({label:labelOf(field),value:field.value,checked:field.checked,caret:field===document.activeElement?field.selectionStart??0:null}))}async function fillFields(output,typed){if(typed.length===0)return;await drawn(()=>fieldsIn(output).length>=typed.length);fieldsIn(output).forEach((field,place2)=>{if(labelOf(field)!==typed[place2]?.label)return;const{value,checked,caret}=typed[place2];if(field.checked!==checked)field.click();if(field.value!==value){field.value=value;for(const type of["input","change"])field.dispatchEvent(new Event(type,{bubbles:true}))}if(caret===null)return;field.focus({preventScroll:true});if(["text","textarea"].includes(field.type))field.setSelectionRange(caret,caret)})}function pressLater(output,button2){const alike=()=>[...output.querySelectorAll(BUTTON)].filter(each=>each.textContent===button2.textContent);const place2=alike().indexOf(button2);return async()=>{await drawn(()=>alike().length>place2);alike()[place2]?.click()}}async function drawn(isThere,tries=500){for(let count=0;count<tries&&!isThere();count++)await new Promise(done=>setTimeout(done,20))}function element(tag,className,...children){const made=document.createElement(tag);if(className)made.className=className;made.append(...children);return made}function button(className,pressed,...children){const made=element("button",className,...children);made.addEventListener("click",pressed);made.dataset.lmSuppressShortcuts="true";return made}var HEART="M12 21.5C7 16.8 2.5 13.4 2.5 8.6a5 5 0 0 1 9.5-2.2 5 5 0 0 1 9.5 2.2c0 4.8-4.5 8.2-9.5 12.9z";var OUTLINES={heart:HEART,contents:"M4 6h16M4 12h16M4 18h16",close:"M6 6l12 12M18 6L6 18",tick:"M5 12.5l4.5 4.5L19 7.5",arrow:"M4 12h15M13 6l6 6-6 6",moon:"M20 14.5A8.5 8.5 0 0 1 9.5 4 8.5 8.5 0 1 0 20 14.5z",sun:"M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM12 2v2M12 20v2M2 12h2M20 12h2M5 5l1.4 1.4M17.6 17.6L19 19M5 19l1.4-1.4M17.6 6.4L19 5"};function icon(name){const made=element("span",`hl-icon hl-icon-${name}`);made.ariaHidden="true";made.innerHTML=`<svg viewBox="0 0 24 24"><path d="${OUTLINES[name]}"/></svg>`;return made}function textsIn(root,leftOut){const walker=document.createTreeWalker(root,NodeFilter.SHOW_TEXT);const texts=[];while(walker.nextNode())texts.push(walker.currentNode);return texts.filter(text=>!text.parentElement?.closest(leftOut))}function wrap(text,match,wrapper){const range=new Range;range.setStart(text,match.index);range.setEnd(text,match.index+match[0].length);range.surroundContents(wrapper)}var CellBar=class{#cell;#outputHeight=0;#bar=element("div","hl-cell-bar");#status=element("span","hl-getting-ready");#problem=element("b","hl-cell-problem");#toggle=button("hl-code-toggle",()=>this.#fold(!this.#cell.hasClass("hl-folded")));constructor(cell,notebook,runPressed){this.#cell=cell;const run=button("hl-run",runPressed,"▶ Run");this.#problem.role="alert";this.#bar.append(this.#problem,this.#status,run);if(!notebook.showsCode){this.#bar.append(this.#toggle);this.#fold(true)}cell.model.sharedModel.changed.connect((_,{sourceChange})=>{if(sourceChange&&!shippedCell(notebook,cell))this.#fold(false)});const watcher=new ResizeObserver(([output])=>this.#outputHeight=output.contentRect.height);watcher.observe(cell.outputArea.node);cell.disposed.connect(()=>watcher.disconnect());this.show("waiting");void cell.ready.then(()=>cell.node.querySelector(".jp-Cell-header")?.append(this.#bar))}show(state){this.#cell.node.dataset.hlState=state;this.#status.textContent=state==="waking"?"Getting ready…":""}say(problem){this.#problem.textContent=problem}stopWaiting(){if(this.#cell.node.dataset.hlState==="waking")this.show("waiting")}holdHeight(){const{node}=this.#cell.outputArea;const count=()=>node.querySelectorAll(".hl-widget > *").length;const wanted=Math.max(1,count());node.style.minHeight=`${this.#outputHeight}px`;setTimeout(async()=>{await drawn(()=>count()>=wanted,250);node.style.removeProperty("min-height")})}#fold(isFolded){this.#cell.toggleClass("hl-folded",isFolded);this.#toggle.textContent=isFolded?"Show the code":"Hide the code";this.#toggle.setAttribute("aria-expanded",String(!isFolded))}};var WIDGET_VIEW="application/vnd.jupyter.widget-view+json";function codeCells(panel){const cells=panel.content.widgets.filter(cell=>cell.model.type==="code");return cells}function cellInSight({content}){const{top}=content.node.getBoundingClientRect();return content.widgets.find(({node})=>node.getBoundingClientRect().bottom>top)}function outputsOf(cell){return cell.model.outputs.toJSON()}function widgetId(output){return output.metadata?.hearts_lab?output.data?.[WIDGET_VIEW]?.model_id:void 0}async function askWhatIsLive(kernel){if(pageSetting("heartsLabSite"))return()=>false;const{content}=await kernel.requestCommInfo({target_name:"jupyter.widget"});const live=new Set(content.status==="ok"?Object.keys(content.comms):[]);return outputs=>outputs.some(out=>live.has(widgetId(out)??""))}function widgetIsFound(cell){const{node}=cell.outputArea;return new Promise(done=>{const look=()=>{const outputs=[...node.querySelectorAll(".jp-OutputArea-output.jupyter-widgets")];const hasFailed=outputs.some(output=>output.textContent?.startsWith("Error displaying widget"))||node.querySelector(".jupyter-widgets-error-widget");if(!hasFailed&&!node.querySelector(".hl-widget > *"))return;watcher.disconnect();done(!hasFailed)};const watcher=new MutationObserver(look);watcher.observe(node,{childList:true,subtree:true});look()})}function tellWidgets(cell,type,detail){for(const widget of cell.outputArea.node.querySelectorAll(".hl-widget"))widget.dispatchEvent(new CustomEvent(type,{detail}))}function replaceOutputs(panel,cell,outputs,trusted){const notebook=panel.context.model;const wasEdited=notebook.dirty;cell.model.outputs.clear();cell.model.trusted=trusted;cell.model.outputs.fromJSON(outputs);notebook.dirty=wasEdited}var Bookmarks=class{#latest=new Map;#problems=new Map;constructor(panel){panel.sessionContext.iopubMessage.connect((_,message)=>{if(message.header.msg_type!=="comm_msg")return;const news2=message.content.data?.content?.for_the_extension;if(news2?.bookmark)this.#latest.set(news2.id,news2.bookmark);if(news2?.problem)this.#problems.set(news2.id,news2.problem)})}askFor(kernel,cell){const id=firstWidget(outputsOf(cell));if(id)void tellWidget(kernel,id,{send_bookmark:true})}async carryOver(kernel,before,after){const bookmark=this.#latest.get(firstWidget(before));const id=firstWidget(after);if(!bookmark||!id)return"";await tellWidget(kernel,id,{go_back_to:bookmark});return this.#problems.get(id)??""}};function firstWidget(outputs){return outputs.map(widgetId).find(Boolean)??""}function tellWidget(kernel,id,content){const header={msg_id:crypto.getRandomValues(new Uint32Array(4)).join("-"),msg_type:"comm_msg",session:kernel.clientId,username:kernel.username,date:new Date().toISOString(),version:"5.3"};const body={comm_id:id,data:{method:"custom",content}};const message={channel:"shell",header,parent_header:{},metadata:{},content:body};return kernel.sendShellMessage({...message,buffers:[]}).done}var HIDE_THE_FOLDER=`exec("""
import os, sys
sys.path[:] = [folder for folder in sys.path if os.path.realpath(folder) != os.path.realpath(".")]
""", {})`;var SHOW_THE_FOLDER=`__import__("sys").path.append("")`;var OUTPUT_TYPES=["display_data","execute_result","stream","error"];async function hideTheFolder(kernel){const{content}=await kernel.requestExecute({code:HIDE_THE_FOLDER,silent:true}).done;if(content.status!=="ok")throw new Error("The notebook's folder can't be taken off the path.")}function showTheFolder(kernel){kernel.requestExecute({code:SHOW_THE_FOLDER,silent:true})}async function runQuietly(kernel,code,cellId){const outputs=[];const running=kernel.requestExecute({code,stop_on_error:false},true,{cellId});running.onIOPub=({header,content:content2})=>{const isProgressBar=content2.transient?.display_id;if(!OUTPUT_TYPES.includes(header.msg_type)||isProgressBar)return;outputs.push({...content2,output_type:header.msg_type,transient:void 0})};const{content}=await running.done;return["ok","error"].includes(content.status)?JSON.parse(JSON.stringify(outputs)):null}var KERNEL_GONE=["restarting","autorestarting","terminating","dead"];var NO_KERNEL=pageSetting("heartsLabGame")?"The game isn't answering. Check that hearts-lab play is still running, then reload this page.":"Jupyter can't be reached. If it has stopped, start it again, or open the Binder link again.";var CellRunner=class{#panel;#shipped;#bars;#reopened;#bookmarks;#awake=new Set;#everRun=new Set;#asked=new Set;#inSight=new Set;#notFound=new Set;#watched=new WeakSet;#running=null;hasLostItsKernel=false;constructor(panel,shipped,bars,reopened){this.#panel=panel;this.#shipped=shipped;this.#bars=bars;this.#reopened=reopened;this.#bookmarks=new Bookmarks(panel);const{sessionContext}=panel;const forgetTheKernel=()=>{this.#awake=new Set;this.hasLostItsKernel=true};sessionContext.statusChanged.connect((_,status)=>{if(KERNEL_GONE.includes(status))forgetTheKernel()});sessionContext.kernelChanged.connect((_,{oldValue})=>{if(oldValue)forgetTheKernel()});this.#watchForRunsByHand();panel.content.model?.cells.changed.connect(()=>setTimeout(()=>this.#watchForRunsByHand()));for(const cell of codeCells(panel)){const watcher=new IntersectionObserver(changes=>{if(changes.at(-1)?.isIntersecting)this.#inSight.add(cell);else this.#inSight.delete(cell)});watcher.observe(cell.node);cell.disposed.connect(()=>watcher.disconnect())}}#watchForRunsByHand(){if(this.#panel.isDisposed)return;for(const cell of codeCells(this.#panel)){if(this.#watched.has(cell))continue;this.#watched.add(cell);cell.model.stateChanged.connect((_,{name,newValue})=>{if(name==="executionCount"&&newValue)this.#noteRun(cell)})}}isAwake(cell){return this.#awake.has(cell)}async lookForTheKernel(){if(pageSetting("heartsLabSite"))return;const answer=await fetch(`${pageSetting("baseUrl")}api`,{cache:"no-store"});if(!answer.ok)throw new Error(`The server answers ${answer.status}.`);await this.#panel.sessionContext.sessionManager.refreshRunning()}mayRun(cell){return Boolean(this.#tagsOf(cell))&&this.#changedAbove(cell).every(up=>this.isAwake(up))}needsAChangedCell(cell){return this.#changedAbove(cell).some(up=>this.#everRun.has(up)&&!this.isAwake(up))}wake(asked){if(asked&&this.mayRun(asked)){this.#askForWhatItUses(asked);this.#asked.add(asked)}for(const cell of this.#cellsToRun())this.#bars.get(cell)?.show("waking");if(this.#cellsToRun().length>0||this.hasLostItsKernel)this.#running??=this.#runAll().finally(()=>this.#running=null);return this.#running}prepareFor(cell){this.#askForWhatItUses(cell);return this.wake()}#askForWhatItUses(cell){if(!this.#usesOthers(cell))return;for(const earlier of this.#above(cell)){if(this.#runsUnasked(earlier)||this.#everRun.has(earlier))this.#asked.add(earlier)}}#usesOthers(cell){return this.#tagsOf(cell)?.includes("uses-earlier-cells")}#runsUnasked(cell){return!this.#tagsOf(cell)?.includes("on-request")&&this.#changedAbove(cell).length===0}#changedAbove(cell){if(!this.#usesOthers(cell))return[];const isBlank=up=>!up.model.sharedModel.getSource().trim();return this.#above(cell).filter(up=>!this.#tagsOf(up)&&!isBlank(up))}#tagsOf(cell){return shippedCell(this.#shipped,cell)?.tags}#above(cell){const cells=codeCells(this.#panel);return cells.slice(0,cells.indexOf(cell))}#noteRun(cell){this.#awake.add(cell);this.#everRun.add(cell);this.#asked.delete(cell)}#cellsToRun(){const unasked=codeCells(this.#panel).filter(cell=>this.#runsUnasked(cell));const inSight=unasked.filter(cell=>this.#inSight.has(cell)&&!this.#usesOthers(cell));const cells=[...new Set([...this.#asked,...inSight,...unasked])];return cells.filter(cell=>!cell.isDisposed&&!this.isAwake(cell)&&this.mayRun(cell))}async#runAll(){try{const kernel=await this.#pythonKernel();if(kernel)await this.#runInTurn(kernel)}catch(error){console.warn("Hearts Lab couldn't run this notebook's cells.",error);for(const cell of this.#asked)tellWidgets(cell,"hl-advice",NO_KERNEL)}finally{this.#asked.clear();for(const bar of this.#bars.values())bar.stopWaiting()}}async#pythonKernel(){const{sessionContext}=this.#panel;await sessionContext.ready;await this.#reopened;if(this.hasLostItsKernel)await this.lookForTheKernel();if(this.#panel.isDisposed)return null;if(!sessionContext.session?.kernel)await sessionContext.startKernel();const kernel=sessionContext.session?.kernel;if(!kernel)throw new Error("No kernel has started.");const{language_info}=await kernel.info;return language_info.name==="python"?kernel:null}async#runInTurn(kernel){const[isLive]=await Promise.all([askWhatIsLive(kernel),hideTheFolder(kernel)]);const awake=this.#awake;const hasSameKernel=()=>this.#awake===awake&&!this.#panel.isDisposed;const bringToLife=async cell=>{if(isLive(outputsOf(cell))&&!this.#notFound.has(cell))this.#bookmarks.askFor(kernel,cell);else await this.#run(kernel,cell);if(!hasSameKernel())return;this.#noteRun(cell);this.#bars.get(cell)?.show(this.#runsUnasked(cell)?"live":"waiting");if(outputsOf(cell).some(widgetId))void this.#runAgainIfNotFound(cell)};let hasShownATable=false;try{while(hasSameKernel()&&this.#cellsToRun().length>0){const cells=this.#cellsToRun();const[first]=cells;const isAwaited=this.#asked.has(first)||this.#inSight.has(first);if(hasShownATable&&!isAwaited){const together=pageSetting("heartsLabSite")?[first]:cells;await Promise.all(together.map(bringToLife));continue}await bringToLife(first);if(!outputsOf(first).some(widgetId))continue;hasShownATable=true;await drawn(()=>first.node.querySelector(".hl-card, .hl-copybox"),50)}if(!hasSameKernel())return;this.hasLostItsKernel=false}finally{if(hasSameKernel())showTheFolder(kernel)}}async#runAgainIfNotFound(cell){if(await widgetIsFound(cell)){this.#notFound.delete(cell)}else if(!this.#notFound.has(cell)){this.#notFound.add(cell);this.#awake.delete(cell);await this.#running;await this.wake(cell)}}async#run(kernel,cell){const shipped=shippedCell(this.#shipped,cell);if(!shipped)return;const before=outputsOf(cell);const outputs=await runQuietly(kernel,shipped.source,cell.model.id);if(!outputs)return;const problem=await this.#bookmarks.carryOver(kernel,before,outputs);const wasRunByHand=cell.isDisposed||JSON.stringify(outputsOf(cell))!==JSON.stringify(before);if(wasRunByHand)return;const typed=readFields(cell.outputArea.node);if(outputs.some(widgetId))this.#bars.get(cell)?.holdHeight();if(!problem&&outputs.some(widgetId))tellWidgets(cell,"hl-hand-over");this.#bars.get(cell)?.say(problem);replaceOutputs(this.#panel,cell,outputs,true);await fillFields(cell.outputArea.node,typed)}};var SET_BY_JUPYTER=["collapsed","execution","jupyter","scrolled","trusted"];var testsForEdits=new WeakMap;function hasUnsavedEdits(panel){return testsForEdits.get(panel)?.()??false}function written({model}){const metadata=Object.entries(model.metadata).filter(([key])=>!SET_BY_JUPYTER.includes(key));return[model.type,model.sharedModel.getSource(),metadata]}function askToSaveOnlyEdits(panel,shipped){const{context,content}=panel;const edits=()=>{const ownCells=codeCells(panel).filter(cell=>!shippedCell(shipped,cell));const ownOutputs=ownCells.map(outputsOf);return JSON.stringify([content.widgets.map(written),ownOutputs])};let saved=edits();let beingSaved=saved;testsForEdits.set(panel,()=>edits()!==saved);context.saveState.connect((_,state)=>{if(state==="started")beingSaved=edits();if(state==="completed")saved=beingSaved});const forgetOtherChanges=()=>{if(!panel.isDisposed&&context.model.dirty&&!hasUnsavedEdits(panel))context.model.dirty=false};context.model.stateChanged.connect(()=>setTimeout(forgetOtherChanges));forgetOtherChanges()}var WAITING="Waiting for Python. Your click will count.";var NEEDS_A_CHANGED_CELL="Python has restarted. First run the cells that you changed above, with Shift+Enter.";var CourseNotebook=class{#panel;#runner;#bars=new Map;constructor(panel,shipped,reopened){this.#panel=panel;this.#runner=new CellRunner(panel,shipped,this.#bars,reopened);for(const cell of codeCells(panel)){if(!shippedCell(shipped,cell))continue;this.#bars.set(cell,new CellBar(cell,shipped,()=>void this.#runButtonPressed(cell)));this.#wakeOnAClick(cell)}this.#wakeWhenShown();this.#wakeBeforeShiftEnter();this.#keepLinkedCellInSight();askToSaveOnlyEdits(panel,shipped)}#wakeWhenShown(){const watcher=new IntersectionObserver(changes=>{if(changes.at(-1)?.isIntersecting)void this.#runner.wake()});watcher.observe(this.#panel.node);this.#panel.disposed.connect(()=>watcher.disconnect())}#wakeOnAClick(cell){const output=cell.outputArea.node;const hasOurWidget=()=>outputsOf(cell).some(widgetId);output.addEventListener("pointerdown",()=>{if(hasOurWidget()&&!this.#runner.isAwake(cell))void this.#runner.wake(cell)});output.addEventListener("hl-silence",()=>{if(this.#runner.mayRun(cell))tellWidgets(cell,"hl-advice",WAITING);else if(this.#runner.needsAChangedCell(cell))tellWidgets(cell,"hl-advice",NEEDS_A_CHANGED_CELL);void this.#wakeIfAsleep(cell)});let press=null;const pressAgainIfAsleep=async event=>{const button2=event.target.closest(BUTTON);if(!button2||!event.isTrusted||!hasOurWidget()||press)return;press=pressLater(output,button2);const pressNow=await this.#wakeIfAsleep(cell)?press:null;press=null;await pressNow?.()};output.addEventListener("click",pressAgainIfAsleep,{capture:true})}async#wakeIfAsleep(cell){try{if(this.#runner.isAwake(cell))await this.#runner.lookForTheKernel()}catch{tellWidgets(cell,"hl-advice",NO_KERNEL);return false}if(this.#runner.isAwake(cell))return false;await this.#runner.wake(cell);return this.#runner.isAwake(cell)}async#runButtonPressed(cell){await this.#runner.lookForTheKernel().catch(()=>{});const needsAChangedCell=this.#runner.needsAChangedCell(cell);this.#bars.get(cell)?.say(needsAChangedCell?NEEDS_A_CHANGED_CELL:"");if(needsAChangedCell)return;const hasAPosition=outputsOf(cell).some(widgetId)&&!this.#runner.isAwake(cell);if(hasAPosition&&this.#runner.mayRun(cell))return this.#runner.wake(cell);await this.#runner.prepareFor(cell);const kind=cell.constructor;await kind.execute(cell,this.#panel.sessionContext)}#wakeBeforeShiftEnter(){const{content,disposed}=this.#panel;const holdBack=async event=>{const runsACell=event.key==="Enter"&&(event.shiftKey||event.ctrlKey||event.metaKey);const cell=codeCells(this.#panel).find(each=>each===content.activeCell);const isHere=content.node.contains(event.target);if(!runsACell||!cell||!isHere||!event.isTrusted)return;this.#bars.get(cell)?.say(this.#runner.needsAChangedCell(cell)?NEEDS_A_CHANGED_CELL:"");if(!this.#runner.hasLostItsKernel)return;event.preventDefault();event.stopImmediatePropagation();await this.#runner.prepareFor(cell);if(content.activeCell===cell)cell.node.dispatchEvent(new KeyboardEvent("keydown",event))};window.addEventListener("keydown",holdBack,{capture:true});disposed.connect(()=>window.removeEventListener("keydown",holdBack,{capture:true}))}#keepLinkedCellInSight(){const{content}=this.#panel;const watcher=new ResizeObserver(()=>{if(content.activeCellIndex>0)content.activeCell?.node.scrollIntoView()});for(const cell of content.widgets)watcher.observe(cell.node);const readerTakesOver={capture:true,passive:true,once:true};for(const type of["wheel","pointerdown","keydown"])document.addEventListener(type,()=>watcher.disconnect(),readerTakesOver)}};async function startKernelEarly({context,sessionContext}){const{path,name,type,kernelPreference,sessionManager,specsManager}=sessionContext;if(!await shippedNotebook(context.localPath)||context.isReady)return;if(kernelPreference.shouldStart===false)return;const kernels=Object.keys(specsManager.specs?.kernelspecs??{});if(kernels.length!==1)return;const started=sessionManager.startNew({path,name,type,kernel:{name:kernels[0]}},{kernelConnectionOptions:{handleComms:false}}).then(session=>void doneConnecting(session.kernel).then(()=>session.dispose())).catch(console.warn);holdBackKernel(sessionContext,started)}function holdBackKernel(sessionContext,until){const findOrStartKernel=sessionContext.initialize.bind(sessionContext);sessionContext.initialize=()=>until.then(findOrStartKernel)}function doneConnecting(kernel){return new Promise(done=>{if(kernel?.connectionStatus!=="connecting")return done();kernel.connectionStatusChanged.connect(()=>done());kernel.disposed.connect(()=>done())})}function typesetOnlyFormulas(panel){const{rendermime}=panel.content;const usual=rendermime.latexTypesetter;if(!usual)return;const latexTypesetter=Object.create(usual);latexTypesetter.typeset=node=>{const mayHaveAFormula=/[$\\]/.test(node.textContent??"");if(mayHaveAFormula)return usual.typeset(node)};Object.assign(rendermime,{latexTypesetter})}var CHOICE="hearts-lab/theme/1";var THEMES=pageSetting("baseUrl")+pageSetting("themesUrl").replace(/^\.?\//,"");var SYSTEM_IS_DARK=matchMedia("(prefers-color-scheme: dark)");var ICON=`data:image/svg+xml,${encodeURIComponent(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24"><path fill="#d1293d" d="${HEART}"/></svg>`)}`;var HeldValue=class{#read;#write;#ours="";#theirs;#watcher=new MutationObserver(()=>this.#putBack());constructor(node,changes,read,write){this.#read=read;this.#write=write;this.#theirs=read();this.#watcher.observe(node,changes)}set(value){this.#ours=value;this.#write(value);this.#watcher.takeRecords()}#putBack(){this.#theirs=this.#read();this.set(this.#ours)}letGo(){this.#watcher.disconnect();this.#write(this.#theirs)}};function holdAttribute(node,name){return new HeldValue(node,{attributeFilter:[name]},()=>node.getAttribute(name)??"",value=>node.setAttribute(name,value))}function holdTitle(){return new HeldValue(document.querySelector("title"),{childList:true},()=>document.title,value=>document.title=value)}var OwnLook=class{#title=holdTitle();#isLight=holdAttribute(document.body,"data-jp-theme-light");#icons=[...document.querySelectorAll("link[rel~=icon], link.favicon")].map(link=>holdAttribute(link,"href"));#theme=Object.assign(element("link",""),{rel:"stylesheet"});#showTheme=()=>{const name=isDark()?"dark":"light";this.#theme.href=`${THEMES}/@jupyterlab/theme-${name}-extension/index.css`;document.documentElement.dataset.hlTheme=name;this.#isLight.set(String(!isDark()))};constructor(){this.setTitle("");for(const icon2 of this.#icons)icon2.set(ICON);this.#showTheme();document.documentElement.append(this.#theme);SYSTEM_IS_DARK.addEventListener("change",this.#showTheme)}setTitle(chapter){this.#title.set(chapter?`${chapter} · Hearts Lab`:"Hearts Lab")}switchTheme(){const wantsDark=!isDark();if(wantsDark===SYSTEM_IS_DARK.matches)localStorage.removeItem(CHOICE);else localStorage.setItem(CHOICE,wantsDark?"dark":"light");this.#showTheme()}giveBack(){SYSTEM_IS_DARK.removeEventListener("change",this.#showTheme);for(const held of[this.#title,this.#isLight,...this.#icons])held.letGo();this.#theme.remove();delete document.documentElement.dataset.hlTheme}};function isDark(){const choice=localStorage.getItem(CHOICE);return choice?choice==="dark":SYSTEM_IS_DARK.matches}function showOnlyTheGame(){const page2=Object.assign(document.createElement("main"),{className:"hl-game-only"});document.body.classList.add("hl-game-page");document.body.append(page2);new OwnLook;return{async show(panel){const[cell]=codeCells(panel);await cell.ready;page2.replaceChildren(cell.outputArea.node)}}}var KEPT=`hearts-lab/hand-out${pageSetting("baseUrl")}`;function takeFromTheAddress(address=location.href){const{hash}=new URL(address);if(!hash.startsWith("#hand-out="))return false;sessionStorage.setItem(KEPT,hash);history.replaceState(history.state,"",location.pathname+location.search);return true}takeFromTheAddress();var isWaiting=true;var handOver=null;window.addEventListener("hashchange",({newURL})=>{if(!takeFromTheAddress(newURL))return;isWaiting=true;handOver?.()});function offerTheLinkTo(panel){const{sessionContext}=panel;sessionContext.iopubMessage.connect((_,message)=>{if(message.header.msg_type!=="comm_msg")return;const news2=message.content.data?.content?.for_the_extension;if(news2?.has_the_link)isWaiting=false;if(!news2?.takes_a_link)return;handOver=()=>{const[link,kernel]=[sessionStorage.getItem(KEPT),sessionContext.session?.kernel];if(isWaiting&&link&&kernel)void tellWidget(kernel,news2.id,{link})};handOver()})}function watchLinks(panel,follow,followsEveryLink){const places=notePlacesOfLinks(panel);const clicked=async event=>{const link=event.target.closest("a");const place2=link&&places.get(link);if(place2&&followsEveryLink()){event.preventDefault();event.stopPropagation();follow(place2)}else if(link?.matches("[data-hl-chapter]")){event.preventDefault();if(document.fullscreenElement)await document.exitFullscreen();const[address,fragment]=String(link.getAttribute("href")).split(/(?=#)/);const path=decodeURIComponent(await panel.context.urlResolver.resolveUrl(address));follow({path,fragment})}};panel.node.addEventListener("click",clicked,{capture:true})}function notePlacesOfLinks(panel){const places=new WeakMap;const{rendermime}=panel.content;const usual=rendermime.linkHandler;if(!usual)return places;const handleLink=(link,path,fragment)=>{if(path.endsWith(".ipynb"))places.set(link,{path,fragment});usual.handleLink(link,path,fragment)};Object.assign(rendermime,{linkHandler:{...usual,handleLink}});return places}async function openInJupyter(app,{path,fragment}){const opened2=await app.commands.execute("docmanager:open",{path});if(fragment)opened2?.setFragment(fragment);return opened2}var LAST_ANSWER=`hearts-lab/solved${pageSetting("baseUrl")}`;var QUESTION=`exec("""
import sys
sys.modules["hearts_lab"]
from hearts_lab.storage.progress import solved_exercises
print(*solved_exercises())
""", {})`;var SECONDS_BETWEEN_LOOKS=.3;var news=new EventTarget;function countSolved(page2){const solved=sessionStorage.getItem(LAST_ANSWER)?.split(/\s/)??[];return page2.exercises.filter(name=>solved.includes(name)).length}function whenTicksChange(listener){news.addEventListener("change",listener);return()=>news.removeEventListener("change",listener)}function watchForSolving(panel){const{node}=panel.content;let badges=-1;let nextLook=0;const look=()=>{nextLook=0;const count=node.querySelectorAll(".hl-badge").length;if(count===badges||!hasLiveTables(panel))return;badges=count;void askWhatIsSolved(panel)};const watcher=new MutationObserver(()=>{nextLook||=window.setTimeout(look,SECONDS_BETWEEN_LOOKS*1e3)});watcher.observe(node,{childList:true,subtree:true});panel.disposed.connect(()=>watcher.disconnect())}function hasLiveTables({node}){return node.querySelector(".hl-widget")&&!node.querySelector("[data-hl-state='waking']")}async function askWhatIsSolved(panel){const request={code:QUESTION,store_history:false,stop_on_error:false};const kernel=panel.sessionContext.session?.kernel;if(!kernel||kernel.status==="dead"||!hasLiveTables(panel))return;const running=kernel.requestExecute(request);let answer="";running.onIOPub=({content})=>{if("text"in content&&"name"in content&&content.name==="stdout")answer+=content.text};const reply=await running.done.catch(()=>null);if(reply?.content.status!=="ok"||answer===sessionStorage.getItem(LAST_ANSWER))return;sessionStorage.setItem(LAST_ANSWER,answer);news.dispatchEvent(new Event("change"))}var CONFETTI="♥♣♦♠♥♦♣♥♠♦♥♣";function chapterEnd(panel,page2){const verdict=element("span","hl-verdict");const judge=()=>showVerdict(verdict,countSolved(page2),page2.exercises.length);judge();const stopJudging=whenTicksChange(judge);const watcher=new IntersectionObserver(changes=>verdict.classList.toggle("hl-in-sight",changes.at(-1)?.isIntersecting),{threshold:1});watcher.observe(verdict);panel.disposed.connect(()=>{stopJudging();watcher.disconnect()});return prose=>{const link=prose.at(-1)?.querySelector(":scope > p:last-of-type > strong > a");const paragraph=link?.closest("p");if(!link||paragraph?.textContent!==`Next: ${link.textContent}`)return;link.prepend("Next: ");link.append(icon("arrow"));paragraph.classList.add("hl-chapter-end");paragraph.replaceChildren(verdict,link)}}function showVerdict(verdict,solved,all){const isDone=all>0&&solved===all;if(isDone&&verdict.classList.contains("hl-done"))return;verdict.classList.toggle("hl-done",isDone);if(isDone)verdict.replaceChildren(medal(),"Every exercise solved. Well played!");else verdict.replaceChildren(solved>0?`${solved} of ${all} exercises solved`:"")}function medal(){const pieces=[...CONFETTI].map((suit,place2)=>{const piece=element("i","♥♦".includes(suit)?"hl-red-suit":"",suit);piece.style.setProperty("--turn",`${place2/CONFETTI.length}turn`);return piece});const made=element("span","hl-medal",...pieces,icon("tick"));made.ariaHidden="true";return made}var RED_CARD=/(?:\b(?:10|[2-9JQKA]))?[♦♥]/g;function colourSuits(prose){for(const text of textsIn(prose,".hl-red-suit, code")){for(const match of[...text.data.matchAll(RED_CARD)].reverse())wrap(text,match,element("span","hl-red-suit"))}}var MARGIN=8;var tip=Object.assign(element("div","hl-term-tip"),{id:"hl-term-tip",role:"tooltip"});var explaining=null;function explainTermsIn(panel){const{node}=panel.content;const lookAt=({target})=>{const term=target.closest(".hl-term");if(term instanceof HTMLElement)show(term);else hide()};for(const type of["mouseover","focusin","click"])node.addEventListener(type,lookAt);node.addEventListener("focusout",hide);node.addEventListener("mouseleave",event=>event.relatedTarget===tip||hide());node.addEventListener("keydown",({key})=>key==="Escape"&&hide());node.addEventListener("scroll",place,{capture:true,passive:true});panel.disposed.connect(hide)}function show(term){hide();explaining=term;tip.replaceChildren(element("b","",`${term.dataset.word}: `),`${term.dataset.meaning}.`);colourSuits(tip);term.setAttribute("aria-describedby",tip.id);document.body.append(tip);place()}function place(){if(!explaining)return;const[word]=explaining.getClientRects();if(!word)return hide();const{offsetWidth:width,offsetHeight:height}=tip;const centred=word.left+word.width/2-width/2;const left=Math.max(MARGIN,Math.min(centred,innerWidth-width-MARGIN));const fitsAbove=word.top-height>2*MARGIN;const top=fitsAbove?word.top-height-MARGIN/2:word.bottom+MARGIN/2;tip.style.translate=`${Math.round(left)}px ${Math.round(top)}px`}function hide(){explaining?.removeAttribute("aria-describedby");explaining=null;tip.remove()}var NEVER_MARKED="a, code, th, .hl-chapter-end";async function termMarker(panel,page2){const pages=await coursePages();const here=pages.findIndex(each=>each.page===page2);if(pages[here].name==="glossary.ipynb")return null;const placeOf=term=>pages.findIndex(({name})=>name===term.explainedIn);const terms=(await glossary()).sort((one,other)=>other.word.length-one.word.length);const pattern=new RegExp(terms.map(term=>`(${formsOf(term)})`).join("|"),"gi");explainTermsIn(panel);return prose=>{const explained=new Set(terms.filter(term=>placeOf(term)<here));const seenInSection=new Set;for(const node of prose)removeMarks(node);for(const text of prose.flatMap(node=>textsIn(node,NEVER_MARKED))){if(text.parentElement?.closest("h1, h2, h3")){seenInSection.clear();continue}const toMark=[];for(const match of text.data.matchAll(pattern)){const term=terms[match.slice(1).findIndex(Boolean)];const isExplainedNow=placeOf(term)===here&&text.parentElement?.closest("strong");if(isExplainedNow)explained.add(term);else if(explained.has(term)&&!seenInSection.has(term))toMark.push({match,term});if(explained.has(term))seenInSection.add(term)}for(const{match,term}of toMark.reverse())wrap(text,match,mark(term))}}}function formsOf({word}){const parts=word.split(" ").map(part=>`${part}(?:s|es|ed|ing)?`);return`\\b${parts.join(" ")}(?![\\w-])`}function mark({word,meaning}){const marked=element("span","hl-term");marked.tabIndex=0;marked.role="term";Object.assign(marked.dataset,{word,meaning});return marked}function removeMarks(prose){for(const marked of prose.querySelectorAll(".hl-term"))marked.replaceWith(...marked.childNodes);prose.normalize()}async function enlivenProse(panel,page2){const markTerms=page2&&await termMarker(panel,page2);const showEnd=page2&&chapterEnd(panel,page2);if(panel.isDisposed)return;const cells=panel.content.widgets.filter(cell=>cell.model.type==="markdown");const prose=cells.map(cell=>cell.renderer.node);const enliven=()=>{showEnd?.(prose);markTerms?.(prose);prose.forEach(colourSuits)};const watcher=new MutationObserver(enliven);for(const node of prose)watcher.observe(node,{childList:true});panel.disposed.connect(()=>watcher.disconnect());enliven()}var LAST_PAGE=`hearts-lab/last-page${pageSetting("baseUrl")}`;var SET_WHILE_READING=`hearts-lab/single-document${pageSetting("baseUrl")}`;function pageTurner(app){return"mode"in app.shell?new InJupyterLab(app):new InNotebook7(app)}async function mayBeClosed(path){const shipped=await shippedNotebook(path);return!shipped?.cells.some(cell=>cell.tags.includes("needs-a-computer"))}function encodePath(path){return path.split("/").map(encodeURIComponent).join("/")}var InJupyterLab=class{#app;#panel=null;#turning=Promise.resolve();#kernelsEnding=new Map;constructor(app){this.#app=app;window.addEventListener("popstate",event=>{if(!event.state?.heartsLabPlace)return;event.stopImmediatePropagation();this.#turnTo(event.state.heartsLabPlace)});history.pushState=(state,unused,address)=>{const path=history.state?.heartsLabPlace?.path;const isOurs=this.#panel||path&&decodeURIComponent(String(address)).includes(path);if(isOurs||pageSetting("heartsLabSite"))history.replaceState(history.state,unused,address);else addStep(state,address);this.#nameThePageInTheAddress()}}addressOf(path){if(pageSetting("heartsLabSite"))return`?path=${encodePath(path)}`;return`${pageSetting("baseUrl")}lab/tree/${encodePath(path)}`}startReading(panel){this.#panel=panel;this.#nameThePageInTheAddress();if(this.#app.shell.mode==="single-document")return;sessionStorage.setItem(SET_WHILE_READING,"yes");void this.#app.commands.execute("application:set-mode",{mode:"single-document"})}stopReading(){if(sessionStorage.getItem(SET_WHILE_READING)){keepWhatIsOpen(this.#app.shell);void this.#app.commands.execute("application:set-mode",{mode:"multiple-document"})}sessionStorage.removeItem(SET_WHILE_READING);this.#panel=null}#nameThePageInTheAddress(){if(!this.#panel||!pageSetting("heartsLabSite"))return;const address=new URL(location.href);address.searchParams.set("path",this.#panel.context.path);history.replaceState(history.state,"",address)}goTo(place2){if(this.#panel&&this.#panel.context.path!==place2.path){history.replaceState({heartsLabPlace:placeInSight(this.#panel)},"");addStep({heartsLabPlace:place2})}this.#turnTo(place2)}#turnTo(place2){this.#turning=this.#turning.then(()=>this.#replacePage(place2)).catch(console.error)}async#replacePage(place2){await this.#kernelsEnding.get(place2.path);const old=this.#panel;const opened2=await openInJupyter(this.#app,place2);if(old&&opened2&&opened2!==old)void this.#close(old)}async#close(panel){const{path,localPath}=panel.context;const{sessionContext}=panel;if(!await mayBeClosed(localPath))return;await sessionContext.ready;await doneConnecting(sessionContext.session?.kernel);const isBack=panel.isVisible;if(isBack||panel.isDisposed)return;const{kernelPreference}=sessionContext;sessionContext.kernelPreference={...kernelPreference,shutdownOnDispose:false};panel.disposed.connect(()=>{const ending=this.#app.serviceManager.sessions.stopIfNeeded(path);this.#kernelsEnding.set(path,ending)});if(hasUnsavedEdits(panel))panel.close();else panel.dispose()}};function keepWhatIsOpen(shell){const[open,current]=[[...shell.widgets("main")],shell.currentWidget];const putBack=()=>{const leftOut=open.filter(tab=>!tab.isDisposed&&!tab.parent);if(leftOut.length===0)return;shell.layoutModified.disconnect(putBack);for(const tab of leftOut)shell.add(tab,"main");if(current)shell.activateById(current.id)};shell.layoutModified.connect(putBack)}function addStep(state,address){History.prototype.pushState.call(history,state,"",address)}function placeInSight(panel){const{content,context}=panel;const cell=cellInSight(panel);const isAtTheTop=!cell||cell===content.widgets[0];return{path:context.path,fragment:isAtTheTop?"":`#cell-id=${cell.model.id}`}}var InNotebook7=class{#app;constructor(app){this.#app=app}addressOf(path){if(pageSetting("heartsLabSite"))return`?path=${encodePath(path)}`;return`${pageSetting("baseUrl")}notebooks/${encodePath(path)}`}async startReading({context}){const last=sessionStorage.getItem(LAST_PAGE);sessionStorage.setItem(LAST_PAGE,context.path);if(last&&last!==context.path&&await mayBeClosed(last))await this.#app.serviceManager.sessions.stopIfNeeded(last)}stopReading(){sessionStorage.removeItem(LAST_PAGE)}goTo({path,fragment=""}){location.assign(this.addressOf(path)+fragment)}};function turnOffShortcuts({commands},isReading){const usual=commands.processKeydownEvent.bind(commands);commands.processKeydownEvent=event=>{const target=event.target;const runsACell=event.key==="Enter"&&event.shiftKey&&target.closest(".jp-CodeCell");if(!isReading()||runsACell||target.closest(".jp-CodeCell .cm-editor"))usual(event)}}function protectProse(panel,isReading){const{content}=panel;const keepFromJupyter=event=>{const isOnProse=event.target.closest(".jp-MarkdownCell");if(isReading()&&isOnProse)event.stopPropagation()};content.node.addEventListener("dblclick",keepFromJupyter,{capture:true});content.stateChanged.connect(()=>{const isEditingProse=content.mode==="edit"&&content.activeCell?.model.type==="markdown";if(isReading()&&isEditingProse)queueMicrotask(()=>finishEditingProse(panel))})}function finishEditingProse({content}){content.mode="command";for(const cell of content.widgets){if(cell.model.type==="markdown")Object.assign(cell,{rendered:true})}}var FOR_TEACHERS={path:"classroom/00_for_teachers.ipynb",page:{title:"For teachers",stage:"Any time",exercises:[]}};async function contentsList(here,addressOf,goTo){const lists=new Map;for(const{path,page:page2}of[...await coursePages(),FOR_TEACHERS]){const link=element("a","",...entry(page2));link.href=addressOf(path);if(page2===here)link.ariaCurrent="page";link.addEventListener("click",event=>{const wantsAnotherTab=event.ctrlKey||event.metaKey||event.shiftKey;if(wantsAnotherTab)return;event.preventDefault();goTo(path)});if(!lists.has(page2.stage))lists.set(page2.stage,element("ul",""));lists.get(page2.stage)?.append(element("li","",link))}return[...lists].flatMap(([stage,list])=>[element("h3","",stage),list])}function entry(page2){const[solved,all]=[countSolved(page2),page2.exercises.length];const title=element("span","hl-entry-title",page2.title);if(all===0)return[element("span","hl-no-ring"),title];if(solved===all){const tick=element("span","hl-ring hl-ticked",icon("tick"));return[tick,title,element("span","hl-only-spoken"," (all solved)")]}const ring=element("span","hl-ring");ring.style.setProperty("--share",String(solved/all));if(solved===0)return[ring,title];const spoken=element("span","hl-only-spoken"," solved");return[ring,title,element("small","",` ${solved} of ${all}`,spoken)]}var ReadingBar=class{#turner;#bar=element("header","hl-reading-bar");#where=element("p","hl-where");#drawer=element("dialog","hl-contents");#list=element("nav","");#shown=null;#stopWatching=whenTicksChange(()=>this.#draw());constructor(turner,{switchTheme,showJupyter}){this.#turner=turner;const label=words=>element("span","hl-bar-label",words);const contents=button("",()=>this.#openContents(),icon("contents"),label("Contents"));contents.ariaHasPopup="dialog";const theme=button("hl-theme",switchTheme,element("span","hl-when-light",icon("moon"),label("Dark")),element("span","hl-when-dark",icon("sun"),label("Light")));const jupyter=button("hl-show-jupyter",showJupyter,"Show JupyterLab");const switches=element("div","hl-switches",theme,jupyter);this.#bar.append(contents,this.#where,switches,this.#drawer);this.#makeDrawer();document.body.prepend(this.#bar)}#makeDrawer(){const drawer=this.#drawer;const close=button("",()=>drawer.close(),icon("close"));close.ariaLabel="Close";const heading=element("h2","",icon("heart"),"Hearts Lab");drawer.ariaLabel="Contents";this.#list.ariaLabel="The course";drawer.append(element("div","hl-contents-top",heading,close),this.#list);drawer.addEventListener("click",({target})=>target===drawer&&drawer.close())}show(panel,page2){this.#shown={panel,page:page2};this.#drawer.close();this.#draw()}remove(){this.#stopWatching();this.#bar.remove()}#draw(){if(!this.#shown)return;const{page:page2}=this.#shown;const stage=element("span","hl-stage-name",page2.stage);this.#where.replaceChildren(stage,element("b","",page2.title),pips(page2));if(this.#drawer.open)void this.#drawContents()}async#openContents(){this.#drawer.showModal();await this.#drawContents();if(this.#shown)void askWhatIsSolved(this.#shown.panel)}async#drawContents(){const goTo=path=>{this.#drawer.close();this.#turner.goTo({path})};const addressOf=path=>this.#turner.addressOf(path);this.#list.replaceChildren(...await contentsList(this.#shown?.page,addressOf,goTo));this.#list.querySelector("[aria-current]")?.focus()}};function pips(page2){const solved=countSolved(page2);if(page2.exercises.length===0)return"";const each=page2.exercises.map((_,place2)=>element("i",place2<solved?"hl-filled":""));const row=element("span","hl-pips",...each);row.role="img";row.title=row.ariaLabel=`${solved} of ${page2.exercises.length} exercises solved`;return row}var KEPT2="hearts-lab/table-in-use";function noteTheTableInUse(panel){const cell=panel.content.activeCell;if(cell?.model.type!=="code")return;const{top,bottom}=cell.node.getBoundingClientRect();if(bottom<0||top>innerHeight)return;const place2={path:panel.context.path,fragment:`#cell-id=${cell.model.id}`};sessionStorage.setItem(KEPT2,JSON.stringify(place2))}function returnToTheTableInUse(panel){const place2=JSON.parse(sessionStorage.getItem(KEPT2)??"null");if(place2?.path!==panel.context.path)return;sessionStorage.removeItem(KEPT2);const[arrival]=performance.getEntriesByType("navigation");if(arrival?.type==="reload")panel.setFragment(place2.fragment)}var WANTS_JUPYTER="hearts-lab/shows-jupyterlab/1";var LONGEST_WAIT_FOR_A_PAGE=5e3;var ReadingView=class{#app;turner;#pages=new WeakMap;#frame=null;#panel=null;#aroundThePage=[];#curtain=element("div","hl-curtain",icon("heart"),"Opening Hearts Lab…");constructor(app){this.#app=app;this.turner=pageTurner(app);turnOffShortcuts(app,()=>this.#panel!==null);app.shell.currentChanged?.connect(()=>void this.#update());window.addEventListener("pagehide",()=>this.#panel&&noteTheTableInUse(this.#panel));void this.#hideJupyterStarting()}isShowing(panel){return panel===this.#panel}async add(panel){const page2=shippedNotebook(panel.context.localPath).then(shipped=>shipped?.page);this.#pages.set(panel,page2);if(!await page2||panel.isDisposed)return;protectProse(panel,()=>this.isShowing(panel));this.#addSwitchBack(panel)}#addSwitchBack(panel){const pressed=()=>this.#choose(panel,{wantsJupyter:false});const node=button("hl-switch-back",pressed,icon("heart"),"Reading view");const Widget=Object.getPrototypeOf(this.#app.shell.constructor);panel.toolbar.insertItem(0,"hearts-lab-reading-view",new Widget({node}))}async#choose(panel,{wantsJupyter}){if(wantsJupyter)localStorage.setItem(WANTS_JUPYTER,"yes");else localStorage.removeItem(WANTS_JUPYTER);const cell=cellInSight(panel);await this.#update();panel.activate();requestAnimationFrame(()=>cell?.node.scrollIntoView())}async#update(){const panel=this.#app.shell.currentWidget;const page2=await this.#pages.get(panel);if(panel!==this.#app.shell.currentWidget)return;if(!page2||localStorage.getItem(WANTS_JUPYTER))this.#showJupyter();else if(panel!==this.#panel)this.#showPage(panel,page2)}#showPage(panel,page2){this.#putPageBack();this.#panel=panel;void this.turner.startReading(panel);this.#frame??=this.#makeFrame();this.#frame.look.setTitle(page2.title);this.#frame.bar.show(panel,page2);void panel.context.ready.then(()=>this.#curtain.remove());document.body.classList.add("hl-reading");finishEditingProse(panel);panel.content.addClass("hl-reader");panel.content.viewportNode.role="group";panel.content.node.dataset.jpSuppressContextMenu="";for(let node=panel.node;node!==document.body;node=node.parentElement??document.body)this.#aroundThePage.push(node);for(const node of this.#aroundThePage)node.classList.add("hl-around-reader");returnToTheTableInUse(panel)}#makeFrame(){const look=new OwnLook;const bar=new ReadingBar(this.turner,{switchTheme:()=>look.switchTheme(),showJupyter:()=>this.#panel&&this.#choose(this.#panel,{wantsJupyter:true})});return{look,bar}}#putPageBack(){for(const node of this.#aroundThePage.splice(0))node.classList.remove("hl-around-reader");if(!this.#panel)return;const{content}=this.#panel;content.removeClass("hl-reader");content.viewportNode.role="feed";delete content.node.dataset.jpSuppressContextMenu;this.#panel=null}#showJupyter(){if(!this.#frame)return;this.#putPageBack();this.#frame.bar.remove();this.#frame.look.giveBack();this.#frame=null;document.body.classList.remove("hl-reading");this.turner.stopReading()}async#hideJupyterStarting(){const address=decodeURIComponent(location.pathname+location.search);const leadsToAPage=(await coursePages()).some(({path})=>address.includes(path));if(!leadsToAPage||localStorage.getItem(WANTS_JUPYTER)||this.#panel)return;document.body.append(this.#curtain);await this.#app.restored;setTimeout(()=>this.#curtain.remove(),LONGEST_WAIT_FOR_A_PAGE)}};function showPicturesInstead(panel){const saved={};for(const cell of codeCells(panel)){const outputs=outputsOf(cell);if(!outputs.some(widgetId))continue;saved[cell.model.id]=structuredClone(outputs);for(const output of outputs.filter(widgetId))delete output.data[WIDGET_VIEW];replaceOutputs(panel,cell,outputs,cell.model.trusted)}return saved}async function showLiveTablesAgain(panel,saved){const storageKey=()=>`hearts-lab/outputs/${panel.context.path}`;const beforeReload=JSON.parse(sessionStorage.getItem(storageKey())??"{}");const remember=()=>{const cells=codeCells(panel).filter(cell=>cell.model.trusted);const tables=cells.filter(cell=>outputsOf(cell).some(widgetId));const outputs=Object.fromEntries(tables.map(cell=>[cell.model.id,outputsOf(cell)]));if(tables.length>0)sessionStorage.setItem(storageKey(),JSON.stringify(outputs))};sessionStorage.removeItem(storageKey());window.addEventListener("pagehide",remember);panel.disposed.connect(()=>window.removeEventListener("pagehide",remember));if(Object.keys({...saved,...beforeReload}).length===0)return;await panel.sessionContext.ready;const kernel=panel.sessionContext.session?.kernel;if(!kernel)return;const isLive=await askWhatIsLive(kernel);for(const cell of codeCells(panel)){const{id,trusted}=cell.model;if(isLive(outputsOf(cell)))continue;if(isLive(beforeReload[id]??[]))replaceOutputs(panel,cell,beforeReload[id],true);else if(isLive(saved[id]??[]))replaceOutputs(panel,cell,saved[id],trusted)}}var STOP_SIGNAL=`(address) => {
  function canRead() {
    try {
      const request = new XMLHttpRequest();
      request.open("GET", address, false);
      request.send();
      return true;
    } catch {
      return false;
    }
  }
  let isWatching = canRead();
  let reads = 0, lastRead = -Infinity, nextLook = 0;
  return {
    set 0(_) {},
    get 0() {
      // Even the clock is too slow to look at every time.
      if (!isWatching || ++reads % 32) return 0;
      const now = performance.now();
      // After a rest, this may be the kernel's own work, which mustn't get a late interrupt.
      if (now - lastRead > 1000) nextLook = now + 300;
      lastRead = now;
      if (now < nextLook) return 0;
      nextLook = now + 300;
      isWatching = canRead();
      return isWatching ? 0 : 2;
    },
  };
}`;var PREPARE=`
import IPython, piplite, pyodide.code, pyodide_js, sys

async def fetch_what_it_needs(lines):
    cell = "".join(lines)
    if "hearts_lab_startup" in sys.modules and lines[0].strip() == "%pip install -q hearts-lab":
        return ["pass\\n", *lines[1:]]  # It came with the kernel, and pip is slow to find that out.
    if "%pip" not in cell:  # That cell fetches its own. It is also how this one is passed over.
        if "hearts_lab" in cell:
            await piplite.install("hearts-lab")
        if "experiment(" in cell or ".plot()" in cell:
            try:
                await piplite.install("matplotlib")
            except Exception:
                pass  # If the cell does draw a plot, Python will say what is missing.
    return lines

shell = IPython.get_ipython()
shell.execution_count -= 1  # This kernel counts even what is run silently.
transforms = shell.kernel.lite_transform_manager.cleanup_transforms
if "fetch_what_it_needs" not in [transform.__name__ for transform in transforms]:
    transforms.append(fetch_what_it_needs)
pyodide_js.setInterruptBuffer(pyodide.code.run_js(stop_signal)(address))
`;function prepareSiteKernels(panel){panel.sessionContext.kernelChanged.connect((_,{newValue})=>{if(newValue?.name==="python")prepare(newValue)})}function prepare(kernel){const newAddress=()=>URL.createObjectURL(new Blob(["Go on."]));const execute=kernel.requestExecute.bind(kernel);const interrupt=kernel.interrupt.bind(kernel);let address=newAddress();kernel.requestExecute=(request,...rest)=>{if(!request.silent){const names=JSON.stringify({stop_signal:STOP_SIGNAL,address});const code=`exec(${JSON.stringify(PREPARE)}, ${names})`;execute({code,silent:true,store_history:false,stop_on_error:false})}return execute(request,...rest)};kernel.interrupt=()=>{if(kernel.status==="busy"){URL.revokeObjectURL(address);address=newAddress()}return interrupt()}}var STARTING="Starting Python, which runs the cards, in your browser. You can play as soon as it is ready.";var SLOW="Python still hasn't started. It has to be downloaded, so a slow connection may need longer. If nothing happens, check your connection and reload this page.";var PATIENCE=45e3;async function sayPythonIsStarting(panel){const notice=element("p","hl-site-notice hl-site-starting");notice.role="status";document.body.append(notice);panel.disposed.connect(()=>notice.remove());setTimeout(()=>notice.textContent=STARTING);setTimeout(()=>notice.textContent=SLOW,PATIENCE);await panel.sessionContext.ready;await panel.sessionContext.session?.kernel?.info;notice.remove()}async function startPythonEarly(app,storageHasStarted){await storageHasStarted;const path=new URLSearchParams(location.search).get("path");if(!path||!await shippedNotebook(path))return;await app.activatePlugin("@jupyterlite/pyodide-kernel-extension:kernel");const session=await app.serviceManager.sessions.startNew({path,name:path.split("/").at(-1)??path,type:"notebook",kernel:{name:"python"}});session.dispose()}var PROGRESS="saved/progress.txt";var QUIET_TIME=15*6e4;var WILL_BE_LOST="so your games and progress will be lost when the page is reloaded. Press Save my progress, on the first page, before you leave.";var MAY_BE_CLEARED="This browser may clear your progress if you stay away for a week. Keep a copy: Load progress, on the first page, brings it back.";async function startStorage(app,shared){if(!window.isSecureContext){showNotice(`This site isn't on https, ${WILL_BE_LOST}`)}else if(await hasServiceWorker(app,shared)){lookAfterProgress(app)}else{showNotice(`This browser won't let the site keep files, ${WILL_BE_LOST}`)}}async function hasServiceWorker(app,shared){if(!navigator.serviceWorker)return false;const[offer]=Object.values(shared["@jupyterlite/apputils"]);const{IServiceWorkerManager}=(await offer.get())();const serviceWorker=await app.resolveRequiredService(IServiceWorkerManager);return serviceWorker.ready.then(()=>true,()=>false)}function lookAfterProgress(app){let isLasting=false;let quietUntil=0;navigator.storage?.persist?.().then(isGranted=>isLasting=isGranted,()=>{});const{contents}=app.serviceManager;contents.fileChanged.connect((_,{newValue})=>{if(isLasting||newValue?.path!==PROGRESS||Date.now()<quietUntil)return;quietUntil=Infinity;const notice=showNotice(MAY_BE_CLEARED);const putAway=()=>{notice.remove();quietUntil=Date.now()+QUIET_TIME};const save=()=>downloadProgress(contents).then(putAway,error=>{notice.append(` The copy couldn't be made: ${error.message}`)});notice.append(" ",button("",save,"Save a copy")," ",button("",putAway,"Not now"))})}async function downloadProgress(contents){const{content}=await contents.get(PROGRESS,{content:true,format:"text"});const href=URL.createObjectURL(new Blob([content],{type:"text/plain"}));Object.assign(document.createElement("a"),{href,download:"hearts-progress.txt"}).click();setTimeout(()=>URL.revokeObjectURL(href),6e4)}function showNotice(textContent){const notice=Object.assign(document.createElement("p"),{textContent,role:"alert"});notice.className="hl-site-notice";document.body.append(notice);return notice}var extension_default='/* The course\'s cells, and the page of `hearts-lab play`. */\n\n.jp-Cell[data-hl-state] > .jp-Cell-header {\n  height: auto;\n  overflow: visible;\n}\n.hl-cell-bar {\n  position: relative;\n  display: flex;\n  justify-content: end;\n  gap: 6px;\n  font-family: var(--jp-ui-font-family);\n}\n.hl-cell-bar button {\n  min-height: 24px;\n  padding: 0 8px;\n  border: 0;\n  border-radius: 6px;\n  background: none;\n  color: var(--jp-ui-font-color1);\n  font-size: 12px;\n  cursor: pointer;\n}\n.hl-cell-bar .hl-code-toggle {\n  opacity: 0.75;\n}\n.hl-cell-bar .hl-code-toggle:hover {\n  background: var(--jp-layout-color2);\n}\n.hl-cell-bar .hl-run {\n  display: none;\n  margin-bottom: 2px;\n  background: #1f7350;\n  color: #fff;\n  font-weight: 600;\n}\n[data-hl-state="waiting"] .hl-cell-bar .hl-run {\n  display: block;\n}\n.hl-cell-problem {\n  flex: 1;\n  color: var(--jp-error-color0);\n}\n.hl-getting-ready:not(:empty) {\n  position: absolute;\n  z-index: 1;\n  top: 0;\n  left: 50%;\n  padding: 2px 12px;\n  translate: -50%;\n  border-radius: 1em;\n  background: var(--jp-layout-color2);\n  color: var(--jp-ui-font-color0);\n  font-size: 14px;\n  font-weight: 600;\n}\n\n.hl-folded > .jp-Cell-inputWrapper,\n.hl-folded .hl-how-to-run,\n[data-hl-state="waking"] .hl-how-to-run {\n  display: none;\n}\n.hl-folded :is(.jp-OutputPrompt, .jp-OutputArea-promptOverlay) {\n  visibility: hidden;\n}\n.jp-Cell.hl-folded .jp-Cell-outputWrapper {\n  margin-top: 0;\n}\n\n/* On a phone, the cards need every pixel of JupyterLab\'s margins. */\n@media (max-width: 640px) {\n  .jp-Cell.hl-folded {\n    margin-inline: -8px;\n    padding-inline: 0;\n  }\n  .hl-folded .jp-OutputCollapser {\n    display: none;\n  }\n}\n\n/* As in widgets/css/dark.css, which a notebook has only once it has shown a widget. */\nbody[data-jp-theme-light="false"] .hl-chart-image {\n  filter: invert(0.9) hue-rotate(180deg);\n}\n\n.hl-game-page > :is(#main, #jupyterlab-splash) {\n  visibility: hidden;\n}\n.hl-game-only {\n  position: fixed;\n  z-index: 11;\n  inset: 0;\n  padding: 4px max(4px, 50vw - 600px);\n  overflow: auto;\n  background: var(--jp-layout-color0, #fff);\n}\n.hl-game-only:not(:has(.hl-table, [data-mime-type$=".error"]))::before {\n  content: "Getting ready…";\n  display: block;\n  margin-top: 40vh;\n  color: var(--jp-ui-font-color1, #111);\n  font:\n    20px system-ui,\n    sans-serif;\n  text-align: center;\n}\n.hl-game-only :is(.jp-OutputPrompt, .jp-OutputArea-promptOverlay) {\n  display: none;\n}\n@container (min-width: 641px) {\n  .hl-game-only .hl-table[data-layout="game"] {\n    height: clamp(340px, 100dvh - 20px, 760px);\n  }\n}\n\n.hl-site-notice {\n  position: fixed;\n  z-index: 11;\n  inset: auto 0 0;\n  margin: 0;\n  padding: 4px 12px;\n  background: #fff4d6;\n  color: #2b2100;\n  font:\n    14px system-ui,\n    sans-serif;\n  text-align: center;\n}\n.hl-site-starting {\n  padding: 14px;\n  font-size: 17px;\n}\n';var prose_default=`/* What is added to the course's prose: red suits, terms, and the end of a chapter. */

body {
  --hl-red: #c21f32;
  --hl-green: #17694a;
  --hl-on-green: #fff;
  --hl-gold: #ffd76a;
}
body[data-jp-theme-light="false"] {
  --hl-red: #ff8a8f;
  --hl-green: #7fdca2;
  --hl-on-green: #0c2418;
}

.hl-icon {
  display: inline-flex;
  flex: none;
}
.hl-icon > svg {
  width: 1.25em;
  height: 1.25em;
  fill: none;
  stroke: currentColor;
  stroke-width: 2;
  stroke-linecap: round;
  stroke-linejoin: round;
}
.hl-icon-heart > svg {
  fill: var(--hl-red);
  stroke: none;
}

.hl-red-suit {
  color: var(--hl-red);
}

.hl-term {
  border-radius: 3px;
  text-decoration: underline dotted color-mix(in srgb, currentColor 45%, transparent) 1px;
  text-underline-offset: 0.25em;
  cursor: help;
}
.hl-term[aria-describedby] {
  background: color-mix(in srgb, var(--hl-green) 16%, transparent);
}
.hl-term-tip {
  position: fixed;
  z-index: 30;
  top: 0;
  left: 0;
  box-sizing: border-box;
  max-width: min(22em, 100vw - 16px);
  padding: 0.55em 0.85em;
  border: 1px solid var(--jp-border-color1);
  border-radius: 10px;
  background: var(--jp-layout-color1);
  box-shadow: 0 6px 24px #0003;
  color: var(--jp-ui-font-color0);
  font: clamp(15px, 1.9vh, 22px) / 1.4 var(--jp-ui-font-family);
}
/* The pointer can cross from the word to the note without losing it. */
.hl-term-tip::before {
  content: "";
  position: absolute;
  z-index: -1;
  inset: -6px 0;
}

.jp-RenderedMarkdown > p.hl-chapter-end {
  display: flex;
  flex-direction: column;
  align-items: center;
  gap: 1em;
  margin: 0;
  padding: 1.6em 0 1em;
  text-align: center;
}
.jp-RenderedMarkdown > p.hl-chapter-end > a:any-link {
  display: flex;
  align-items: center;
  gap: 0.6em;
  padding: 0.7em 1.3em 0.7em 1.6em;
  border: 1px solid transparent;
  border-radius: 2em;
  background: var(--hl-green);
  box-shadow: 0 3px 12px #0003;
  color: var(--hl-on-green);
  font-size: 1.1em;
  font-weight: 600;
  text-decoration: none;
}
.jp-RenderedMarkdown > p.hl-chapter-end > a:focus-visible {
  outline: 3px solid var(--jp-ui-font-color0);
  outline-offset: 3px;
}
.hl-chapter-end .hl-red-suit:not(i) {
  color: inherit;
}
.hl-chapter-end > a:hover > .hl-icon {
  translate: 0.2em;
}
.hl-verdict {
  display: grid;
  justify-items: center;
  gap: 0.6em;
  font-size: 0.9em;
}
.hl-verdict.hl-done {
  font-size: 1.1em;
  font-weight: 600;
}
.hl-medal {
  display: grid;
  place-items: center;
  width: 3.2em;
  height: 3.2em;
  margin: 1.2em 0 0.9em;
  border-radius: 50%;
  background: radial-gradient(circle at 35% 30%, #ffeaa8, var(--hl-gold) 55%, #eab53c);
  box-shadow: 0 0 0 0.3em color-mix(in srgb, var(--hl-gold) 30%, transparent);
}
.hl-medal > * {
  grid-area: 1 / 1;
}
.hl-medal > .hl-icon {
  color: #4a3500;
  font-size: 1.5em;
}
.hl-medal > i {
  opacity: 0;
  font-style: normal;
}

@media (prefers-reduced-motion: no-preference) {
  .hl-chapter-end > a > .hl-icon {
    transition: translate 0.15s;
  }
  .hl-in-sight > .hl-medal {
    animation: hl-medal 0.5s ease-out;
  }
  .hl-in-sight > .hl-medal > i {
    animation: hl-confetti 1.5s cubic-bezier(0.1, 0.8, 0.3, 1);
  }
}
@keyframes hl-medal {
  from {
    scale: 0.6;
  }
  60% {
    scale: 1.12;
  }
}
@keyframes hl-confetti {
  from,
  70% {
    opacity: 1;
  }
  from {
    transform: rotate(var(--turn)) translateY(-1.2em);
  }
  to {
    transform: rotate(var(--turn)) translateY(-3em);
  }
}
`;var reading_bar_default=`/* The reading view's bar, its contents, and the way back to it from JupyterLab. */

.hl-reading-bar {
  position: fixed;
  z-index: 12;
  inset: 0 0 auto;
  display: grid;
  grid-template-columns: 1fr auto 1fr;
  align-items: center;
  justify-items: start;
  box-sizing: border-box;
  height: var(--hl-bar-height);
  padding: 0 0.6em;
  border-bottom: 1px solid var(--jp-border-color2);
  background: var(--hl-paper);
  color: var(--jp-ui-font-color0);
  font: calc(var(--hl-bar-height) / 3) / 1.2 var(--jp-ui-font-family);
}
.hl-reading-bar button,
.hl-reading-bar .hl-theme > span {
  display: flex;
  align-items: center;
  justify-content: center;
  gap: 0.45em;
}
.hl-reading-bar button {
  min-width: 40px;
  height: 2.6em;
  padding: 0 0.7em;
  border: 0;
  border-radius: 8px;
  background: none;
  color: inherit;
  font: inherit;
  white-space: nowrap;
  cursor: pointer;
}
.hl-reading-bar :is(button, a):hover {
  background: color-mix(in srgb, currentColor 8%, transparent);
}
.hl-reading-bar :is(button, a):focus-visible {
  outline: 2px solid var(--hl-green);
  outline-offset: -2px;
}
.hl-switches {
  display: flex;
  align-items: center;
  justify-self: end;
  color: var(--hl-quiet);
}
[data-hl-theme="light"] .hl-reading-bar .hl-theme > .hl-when-dark,
[data-hl-theme="dark"] .hl-reading-bar .hl-theme > .hl-when-light {
  display: none;
}

.hl-where {
  display: flex;
  align-items: center;
  gap: 0.6em;
  max-width: 100%;
  margin: 0;
  white-space: nowrap;
}
.hl-where > b {
  overflow: hidden;
  font-weight: 600;
  text-overflow: ellipsis;
}
.hl-stage-name {
  color: var(--hl-quiet);
}
.hl-stage-name::after {
  content: "›";
  margin-left: 0.6em;
}
.hl-pips {
  display: flex;
  gap: 0.28em;
  margin-left: 0.4em;
}
.hl-pips > i {
  width: 0.5em;
  height: 0.5em;
  border-radius: 1em;
  background: var(--jp-border-color1);
  transition: background 0.4s;
}
.hl-pips > .hl-filled {
  background: var(--hl-green);
}

.hl-contents {
  width: min(21em, 88vw);
  height: 100dvh;
  max-height: none;
  margin: 0;
  padding: 0;
  border: 0;
  background: var(--hl-paper);
  box-shadow: 0 0 40px #0005;
  color: inherit;
  font-size: 1.05em;
}
.hl-contents[open] {
  display: grid;
  grid-template-rows: auto minmax(0, 1fr);
}
.hl-contents::backdrop {
  background: #0006;
}
.hl-contents-top {
  display: flex;
  justify-content: space-between;
  box-sizing: border-box;
  height: var(--hl-bar-height);
  padding: 0 0.4em 0 1.2em;
  border-bottom: 1px solid var(--jp-border-color2);
}
.hl-contents-top,
.hl-contents h2,
.hl-contents a {
  display: flex;
  align-items: center;
  gap: 0.65em;
}
.hl-contents h2 {
  margin: 0;
  font: 700 1.1em var(--hl-heading-font);
}
.hl-contents nav {
  position: relative;
  padding: 0 0.6em 1em;
  overflow: auto;
}
.hl-contents h3 {
  margin: 1.5em 0.8em 0.5em;
  color: var(--hl-quiet);
  font-size: 0.78em;
  letter-spacing: 0.07em;
  text-transform: uppercase;
}
.hl-contents ul {
  margin: 0;
  padding: 0;
  list-style: none;
}
.hl-reading-bar .hl-contents a {
  padding: 0.5em 0.65em;
  border-radius: 8px;
  color: inherit;
  text-decoration: none;
}
.hl-reading-bar .hl-contents a[aria-current] {
  background: color-mix(in srgb, var(--hl-green) 14%, transparent);
  font-weight: 600;
}
.hl-entry-title {
  flex: 1;
}
.hl-contents small {
  color: var(--hl-quiet);
}
.hl-ring,
.hl-no-ring {
  display: grid;
  place-items: center;
  width: 1.25em;
  height: 1.25em;
  border-radius: 50%;
}
.hl-ring:not(.hl-ticked) {
  background: conic-gradient(var(--hl-green) calc(var(--share) * 1turn), var(--jp-border-color1) 0);
  mask: radial-gradient(closest-side, transparent 68%, #000 76%);
}
.hl-ticked {
  background: var(--hl-green);
  color: var(--hl-on-green);
}
.hl-ticked svg {
  width: 0.85em;
  height: 0.85em;
  stroke-width: 3.5;
}

@media (pointer: coarse) {
  .hl-reading-bar .hl-contents a {
    padding-block: 0.75em;
  }
}
@media (prefers-reduced-motion: no-preference) {
  .hl-contents[open] {
    animation: hl-slide-in 0.16s ease-out;
  }
}
@keyframes hl-slide-in {
  from {
    translate: -30%;
    opacity: 0;
  }
}

.hl-only-spoken {
  position: absolute;
  clip-path: inset(50%);
  white-space: nowrap;
}
@media (max-width: 860px) {
  .hl-reading-bar {
    grid-template-columns: auto minmax(0, 1fr) auto;
    padding: 0 2px;
  }
  .hl-bar-label {
    position: absolute;
    clip-path: inset(50%);
  }
  .hl-stage-name {
    display: none;
  }
  .hl-reading-bar .hl-show-jupyter {
    font-size: 0.85em;
  }
  /* The pips become the bar's lower edge. */
  .hl-pips {
    position: absolute;
    inset: auto 0 -1px;
    gap: 2px;
    margin: 0;
  }
  .hl-pips > i {
    flex: 1;
    height: 3px;
  }
}

.jp-Toolbar > .hl-switch-back {
  align-items: center;
  align-self: center;
  gap: 4px;
  height: 24px;
  margin-right: 6px;
  padding: 0 10px 0 7px;
  border: 1px solid var(--jp-border-color1);
  border-radius: 12px;
  background: none;
  color: var(--jp-ui-font-color1);
  font: var(--jp-ui-font-size1) var(--jp-ui-font-family);
  cursor: pointer;
}
`;var reading_view_default=`/* The reading view's page. Jupyter's commands for hiding its other parts are saved in the user's
   layout, so the notebook is laid over them instead. */

:root[data-hl-theme] {
  --hl-bar-height: clamp(44px, 5vh, 64px);
  --hl-text-size: clamp(17px, min(1.3vw, 2.3vh), 28px);
  --hl-heading-font: "Iowan Old Style", Charter, "Palatino Linotype", Georgia, serif;
}
:root[data-hl-theme="light"] {
  --hl-paper: #fbf9f4;
  --hl-quiet: #5f5c55;
  --jp-border-color1: #cdc8bb;
  --jp-border-color2: #e6e2d7;
  --jp-content-font-color1: #24231f;
  --jp-content-link-color: #17694a;
  color-scheme: light !important;
}
:root[data-hl-theme="dark"] {
  --hl-paper: #151917;
  --hl-quiet: #a9b1ab;
  --jp-layout-color0: #151917;
  --jp-layout-color1: #1f2522;
  --jp-layout-color2: #353e39;
  --jp-border-color1: #4a554f;
  --jp-border-color2: #2c3430;
  --jp-content-font-color1: #e4e7e2;
  --jp-content-link-color: #7fdca2;
  color-scheme: dark !important;
}

.hl-curtain {
  position: fixed;
  z-index: 13;
  inset: 0;
  display: grid;
  place-content: center;
  justify-items: center;
  gap: 0.8em;
  background: #fbf9f4;
  color: #24231f;
  font:
    20px system-ui,
    sans-serif;
}
.hl-curtain > .hl-icon {
  font-size: 48px;
}
@media (prefers-color-scheme: dark) {
  .hl-curtain {
    background: #151917;
    color: #e4e7e2;
  }
}

body.hl-reading {
  background: var(--hl-paper);
}
.hl-reading > #jupyterlab-splash,
.hl-around-reader > :not(.hl-around-reader, .hl-reader, .lm-DockPanel-widget, .jp-Spinner) {
  visibility: hidden;
}
/* A document becomes Jupyter's current one by taking the focus, which a hidden one can't. */
.hl-around-reader > :is(.lm-DockPanel-widget, .jp-Spinner):not(.hl-around-reader) {
  opacity: 0;
}
/* Or the page would be fixed to one of these, and not to the window. */
.hl-around-reader {
  contain: none !important;
}
/* Lumino gives each widget its place in a style attribute. */
.jp-Notebook.hl-reader {
  position: fixed !important;
  inset: var(--hl-bar-height) 0 0 !important;
  width: auto !important;
  height: auto !important;
  background: var(--hl-paper);
}

.hl-reader .jp-WindowedPanel-outer {
  padding: 0 !important;
  background: none !important;
  scroll-padding-top: 6px;
}
.hl-reader .jp-WindowedPanel-inner {
  margin-bottom: 12vh;
}
.hl-reader .jp-WindowedPanel-viewport {
  padding: 0 !important;
  background: none !important;
  box-shadow: none !important;
}
.hl-reader .jp-WindowedPanel-outer::after,
.hl-reader
  :is(
    .jp-Collapser,
    .jp-InputPrompt,
    .jp-OutputPrompt,
    .jp-OutputArea-promptOverlay,
    .jp-cell-toolbar,
    .jp-collapseHeadingButton,
    .jp-InternalAnchorLink,
    .jp-Notebook-footer,
    .jp-WindowedPanel-scrollbar
  ) {
  display: none !important;
}

.jp-Notebook.hl-reader .jp-Cell {
  --measure: calc(39 * var(--hl-text-size));
  box-sizing: border-box;
  width: min(100% - 32px, var(--measure));
  margin: 0 auto;
  padding: 0;
  border: 0;
  outline: 0 !important;
  background: none !important;
  box-shadow: none !important;
}
.jp-Notebook.hl-reader .jp-CodeCell {
  margin-bottom: calc(0.9 * var(--hl-text-size));
}
/* A table, or its picture. Any wider, and one that fits the window's height would be a strip. */
.jp-Notebook.hl-reader .jp-CodeCell:has(.hl-how-to-run, .hl-widget, .jupyter-widgets) {
  width: min(100% - var(--hl-table-margins, 32px), max(var(--measure), 180vh), 1500px);
}
.hl-reader .jp-Cell .jp-Cell-outputWrapper {
  margin-top: 0;
}
.hl-reader .hl-cell-bar button {
  font-size: calc(0.72 * var(--hl-text-size));
}
.hl-reader .jp-InputArea-editor {
  --jp-code-font-size: calc(0.85 * var(--hl-text-size));
  margin-bottom: 8px;
  padding: 4px 8px;
  border-radius: 10px;
}
.hl-reader .jp-OutputArea-output {
  padding-right: 0;
}
.hl-reader .jp-RenderedHTML > img {
  display: block;
  max-height: calc(100dvh - var(--hl-bar-height) - 44px);
  margin-inline: auto;
  object-fit: contain;
}

.hl-reader .jp-RenderedMarkdown {
  padding: 0;
  border: 0;
  overflow: visible;
  font-size: var(--hl-text-size);
  line-height: 1.6;
}
.jp-Notebook.hl-reader .jp-MarkdownCell :is(.jp-InputArea, .jp-Cell-inputWrapper) {
  overflow: visible;
}
.jp-Notebook.hl-reader .jp-RenderedMarkdown > :is(p, ul, ol):not(.hl-chapter-end) {
  margin: 0 0 0.7em;
}
.jp-Notebook.hl-reader .jp-RenderedMarkdown > :is(h1, h2, h3) {
  margin: 1.1em 0 0.4em;
  font: 700 1.15em / 1.2 var(--hl-heading-font);
}
.jp-Notebook.hl-reader .jp-RenderedMarkdown > h1 {
  margin: clamp(14px, 6vh - 20px, 64px) 0 0.3em;
  font-size: 2em;
}
.jp-Notebook.hl-reader .jp-RenderedMarkdown > h2 {
  font-size: 1.45em;
}
.hl-reader .jp-RenderedMarkdown a:any-link {
  text-decoration: underline 1px;
  text-underline-offset: 0.2em;
}
.hl-reader .jp-RenderedMarkdown li {
  margin-bottom: 0.25em;
}
.hl-reader .jp-RenderedMarkdown table {
  width: 100%;
  font-size: 0.88em;
  table-layout: auto;
}
.hl-reader .jp-RenderedMarkdown table tr:nth-child(n) {
  border-bottom: 1px solid var(--jp-border-color2);
  background: none;
}

/* The day's deal opens its page, so it shares the screen with the title. */
.hl-reader .jp-CodeCell:has(.hl-calendar) {
  --hl-above-a-game: 16.5dvh;
}
/* A table leaves room for Jupyter's bars, which aren't there. */
@container (min-width: 641px) {
  .hl-reader .hl-host:not(:fullscreen) > .hl-table[data-layout="game"] {
    --room: calc(100dvh - var(--hl-bar-height) - var(--hl-above-a-game, 44px));
    height: clamp(420px, min(var(--room), 64cqw), 900px);
  }
  .hl-reader .hl-host:not(:fullscreen) > .hl-table[data-layout="lesson"] {
    font-size: clamp(14px, min(1.55cqw, 2.5vh), 24px);
  }
}
@media (max-width: 640px) {
  .hl-reader {
    --hl-table-margins: 8px;
  }
  .jp-Notebook.hl-reader .jp-RenderedMarkdown > h1 {
    margin: 10px 0 0.1em;
    font-size: 1.6em;
  }
  .jp-Notebook.hl-reader .jp-RenderedMarkdown > h1 + p:last-child {
    margin-bottom: 0;
  }
}
`;async function opened(app,panel,readingView){if(pageSetting("heartsLabSite")){holdBackKernel(panel.sessionContext,siteHasStarted);prepareSiteKernels(panel);void sayPythonIsStarting(panel)}else{void startKernelEarly(panel)}const isReading=()=>Boolean(readingView?.isShowing(panel));const follow=place2=>isReading()?readingView?.turner.goTo(place2):openInJupyter(app,place2);offerTheLinkTo(panel);watchLinks(panel,follow,isReading);void readingView?.add(panel);void shippedNotebook(panel.context.localPath).then(ours=>ours&&typesetOnlyFormulas(panel));await panel.context.ready;const savedOutputs=showPicturesInstead(panel);const reopened=showLiveTablesAgain(panel,savedOutputs);const shipped=await shippedNotebook(panel.context.localPath);if(!shipped||panel.isDisposed)return;new CourseNotebook(panel,shipped,reopened);void enlivenProse(panel,shipped.page);if(shipped.page)watchForSolving(panel);gamePage?.show(panel)}var sharedPackages;var siteHasStarted;var plugin={id:"hearts-lab:notebooks",autoStart:true,activate(app){if(pageSetting("heartsLabSite")){const storageHasStarted=startStorage(app,sharedPackages).catch(console.warn);siteHasStarted=startPythonEarly(app,storageHasStarted).catch(console.warn)}const readingView=pageSetting("heartsLabReadingView")?new ReadingView(app):null;app.docRegistry.addWidgetExtension("Notebook",{createNew:panel=>void opened(app,panel,readingView)})}};document.head.append(element("style","",extension_default,prose_default,reading_bar_default,reading_view_default));var gamePage=pageSetting("heartsLabGame")?showOnlyTheGame():null;var page=window;page._JUPYTERLAB??={};page._JUPYTERLAB["hearts-lab"]={init:shared=>void(sharedPackages=shared),get:async()=>()=>({__esModule:true,default:plugin})};})();
