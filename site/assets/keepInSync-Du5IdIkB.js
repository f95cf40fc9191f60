//# allFunctionsCalledOnLoad
export{t as keepInSync}from"./keepInSync-DQwmgJGQ.js";