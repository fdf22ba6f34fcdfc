import Modeler from 'bpmn-js/lib/Modeler';
import 'bpmn-js/dist/assets/bpmn-font/css/bpmn.css';
import 'bpmn-js/dist/assets/bpmn-js.css';
import 'bpmn-js/dist/assets/diagram-js.css';

let modeler;
const canvas = () => modeler.get('canvas');
const shape = (id) => modeler.get('elementRegistry').get(id);

function focus(id) {
  const { x, y } = shape(id);
  const { innerWidth: width, innerHeight: height } = window;
  canvas().viewbox({ x: x - width / 2, y: y - height / 2, width, height });
}

window.subject = {
  async open(xml) {
    modeler = new Modeler({ container: '#root' });
    const { warnings } = await modeler.importXML(xml);
    if (warnings.length > 0) throw new Error(warnings[0].message);
  },
  fit: () => void canvas().zoom('fit-viewport'),
  focus,
  selectorOf: (id) => `.djs-shape[data-element-id="${id}"]`,
  view: () => canvas().viewbox().x,
  positionOf: (id) => shape(id).x,
};
