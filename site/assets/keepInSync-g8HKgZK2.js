//# allFunctionsCalledOnLoad
export{t as keepInSync}from"./keepInSync-JOkvtRxh.js";