//# allFunctionsCalledOnLoad
export{t as keepInSync}from"./keepInSync-DCPs3oRA.js";